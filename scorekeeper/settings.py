"""Settings, from a few environment variables. docs/hosts/hosting.md lists them."""

from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from platformdirs import user_data_path

from scorekeeper import environment, language

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

_data_dir = env.str("SCOREKEEPER_DATA_DIR", "") or user_data_path("scorekeeper", appauthor=False)
DATA_DIR = Path(_data_dir).expanduser().absolute()
SECRET_KEY = environment.prepare_data_folder(DATA_DIR)

DEBUG = env.bool("SCOREKEEPER_DEBUG", False)
PUBLIC_URL = environment.public_origin(env.str("SCOREKEEPER_PUBLIC_URL", ""))
CREATE_RATE = environment.rate(env.str("SCOREKEEPER_CREATE_RATE", "") or "120/h")

# On a home network the machine goes by whatever address the router gave it today.
ALLOWED_HOSTS = [split_domain_port(PUBLIC_URL.partition("://")[2])[0] if PUBLIC_URL else "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
else:
    # Over plain HTTP browsers ignore this header, with an error in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "django.contrib.messages",
    "scorekeeper.static_files.Config",
    "django_htmx",
    "template_partials",
    "games",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "games.web.middleware.GuardMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "games.links.middleware.LinkMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "scorekeeper.urls"
WSGI_APPLICATION = "scorekeeper.wsgi.application"
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # GuardMiddleware has a limit for each route
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "games.web.tags",
            ],
            "libraries": {
                "boards": "games.tournaments.boards.tags",
                "imports": "games.exchange.tags",
                "table": "games.table.tags",
                "tournaments": "games.tournaments.tags",
            },
        },
    }
]

DATABASES = {"default": environment.database(env.str("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "fr"
LANGUAGES = [("fr", "Français"), ("en", "English")]
LOCALE_PATHS = [language.LOCALE_DIR]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
TIME_ZONE = environment.time_zone(env.str("SCOREKEEPER_TIME_ZONE", "") or "Europe/Paris")
USE_TZ = True

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "scorekeeper.static_files.Storage"}}

# Everything goes through the one handler that hides secret links.
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "scorekeeper.logs.SecretHidingFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # A refused deal or an old link is the player's business, not the host's.
        "django.request": {"level": "ERROR"},
        "django.server": {"handlers": [], "propagate": True},
    },
}

# "no-referrer" would hide secret links too, but it breaks Django's CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
