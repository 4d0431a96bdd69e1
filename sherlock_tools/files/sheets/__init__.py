"""Cards in CSV, XLSX and ODS."""
