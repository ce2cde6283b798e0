from importlib import import_module

from django.apps import AppConfig

FEATURES_THAT_REFUSE = ("links", "players", "table", "tournaments", "clubs", "exchange")


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        """Gathers each feature's sentences, so that any page can word any refusal."""
        from games.web.problems import MESSAGES  # which needs the models

        for feature in FEATURES_THAT_REFUSE:
            MESSAGES.update(import_module(f"games.{feature}.refusals").PROBLEMS)
        import_module("games.exchange.services.returning")  # which listens to a signal
