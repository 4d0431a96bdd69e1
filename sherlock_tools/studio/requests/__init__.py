"""What the page may ask for beside changes. Each function takes a fresh job, and its own parameters."""
