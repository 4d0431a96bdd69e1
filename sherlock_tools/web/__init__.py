"""What all pages and their servers share."""
