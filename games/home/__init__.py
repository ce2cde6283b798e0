"""The home page, the calculator, the rule books and the service worker."""
