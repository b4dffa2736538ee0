"""Reading the YAML files in which Hunters and stages are written."""
