"""A programme's results as a printable page, a CSV file or a FHIR bundle."""
