"""The clinician's pages: programmes, a person's chart, and standing by."""
