"""The sentence for each code of a refusal or a warning, a module for each area."""
