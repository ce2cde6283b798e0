"""Pictures drawn with Pillow. Only the view that serves one imports it."""
