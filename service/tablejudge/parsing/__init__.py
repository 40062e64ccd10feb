"""Input as people and programs write it: JSON, YAML, encodings and validation."""
