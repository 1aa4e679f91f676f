"""The pages that generate_docs.py writes."""
