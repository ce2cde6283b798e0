"""The HTTP API. docs/reference/api.md is its reference."""
