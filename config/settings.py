"""The one settings file, fed by the environment. docs/hosting.md lists every variable."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext

from config import environment as env
from config.environment import Limit
from wordlists.languages import languages

django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = env.data_folder()

DEBUG = False
SECRET_KEY, SECRET_KEY_IS_NEW = env.secret_key(DATA_DIR)
# Filled from the database at the start. Unlike Django's SECRET_KEY_FALLBACKS, they hold for cookies only.
EARLIER_KEYS = env.earlier_keys()
KEEP_BACKUPS = env.count("WORDRACE_KEEP_BACKUPS", 7)
METRICS_TOKEN = env.text("WORDRACE_METRICS_TOKEN")

# This site

SITE_NAME = " ".join(env.text("WORDRACE_SITE_NAME", "Wordrace").split())
PASSPHRASE = env.passphrase()
ACCOUNTS_ONLY = env.choice("WORDRACE_ACCESS", "open", "open", "accounts") == "accounts"
_signup = env.choice("WORDRACE_SIGNUP", "open", "open", "closed")
SIGNUP_OPEN = _signup == "open"
_providers = env.identity_providers()
SINGLE_SIGN_ON = bool(_providers)
OIDC_NAME = env.text("WORDRACE_OIDC_NAME")
OIDC_SIGNUP_OPEN = env.choice("WORDRACE_OIDC_SIGNUP", _signup, "open", "closed") == "open"

# Address

PUBLIC_ORIGIN, PATH_PREFIX = env.public_url()
TRUSTED_PROXIES = env.trusted_proxies()
PROXIES_ARE_NAMED = env.text("WORDRACE_TRUSTED_PROXIES").lower() not in ("", "none")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.text("WORDRACE_ALLOWED_HOSTS").replace(",", " ").split()]
if PUBLIC_ORIGIN:
    ALLOWED_HOSTS.append(env.bracketed(str(urlsplit(PUBLIC_ORIGIN).hostname)))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN]
CSRF_FAILURE_VIEW = "config.http.proxy_faults.refuse_forgery"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_ORIGIN.startswith("https://")
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = urlsplit(PUBLIC_ORIGIN).netloc
    SECURE_REDIRECT_EXEMPT = [r"(^|/)(healthz|metrics)$"]
    # A game must not decide on HSTS for a host name that it shares, for subdomains, or on preloading.
    SECURE_HSTS_SECONDS = 0 if PATH_PREFIX else 365 * 24 * 3600
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W005", "security.W021"]

# Storage and messages

# The connection pool: only these threads use the database, and each keeps one connection.
HTTP_THREADS = 8
# On PostgreSQL the event loop keeps this too, and stores guesses itself. One more thread is kept for guesses.
GUESS_CONNECTIONS = 1
DATABASES: dict[str, dict[str, Any]]
if _postgres := env.postgres():
    # More threads only queue for the interpreter. The second works while the first waits for a commit.
    SOCKET_DATABASE_THREADS = 2
    # So that a database which vanishes without a word is given up on, in seconds and in milliseconds.
    _patience = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 5, "keepalives_interval": 2}
    # Django turns prepared statements off. Its own cursors still make none: only core/prepared/ does.
    _options: dict[str, Any] = _patience | {"prepare_threshold": 1}
    # Compiling one of our queries takes ten times as long as running it.
    # A plan is kept, and one made on a young table must not read all of it once it has grown.
    _options["options"] = "-c jit=off -c random_page_cost=1.1"
    DATABASES = {
        "default": _postgres | {"ENGINE": "config.postgresql", "OPTIONS": _options | _postgres.get("OPTIONS", {})}
    }
else:
    SOCKET_DATABASE_THREADS = 1
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "wordrace.sqlite3",
            "OPTIONS": {
                # Writers queue at BEGIN. One that tried to upgrade a read would fail at once instead.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
DATABASES["default"]["CONN_MAX_AGE"] = None
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.redis_url()
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        # redis-py's own read timeout would drop a subscription that is merely quiet.
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}], "prefix": "wordrace"},
    }
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 2000}}}

# Play

EDITION_TITLES = {
    "unlimited": env.text("WORDRACE_UNLIMITED_TITLE", "Wordle Unlimited"),
    "daily-word": env.text("WORDRACE_DAILY_WORD_TITLE", "Daily Word"),
    "double": "Double",
    "quad": "Quad",
    "octo": "Octo",
}
COUNTDOWN_SECONDS = int(env.choice("WORDRACE_COUNTDOWN_SECONDS", "3", "0", "1", "2", "3"))

# Limits

RATE_LIMITS = env.switch("WORDRACE_RATE_LIMITS")
LIMITS = env.limits(
    # For each player, on their sockets.
    messages=Limit(30, 15),
    typing=Limit(150, 15),
    reactions=Limit(30, 15),
    chat=Limit(5, 10),
    # For each player.
    matches=Limit(20, 60),
    exports=Limit(20, 3600),
    # For each address. One browser gets a tenth.
    address_matches=Limit(3000, 3600),
    guests=Limit(1000, 3600),
    rooms=Limit(300, 3600),
    puzzles=Limit(3000, 3600),
    misses=Limit(300, 600),
    reports=Limit(300, 3600),
    passphrases=Limit(30, 300),
    chats=Limit(100, 3600),
)
OUTBOUND_HOSTS = env.outbound_hosts()
MAX_SOCKETS = env.number("WORDRACE_MAX_SOCKETS", 1000)
MAX_RACERS = env.number("WORDRACE_MAX_RACERS", 100)
MAX_SPECTATORS = env.number("WORDRACE_MAX_SPECTATORS", 500)
MAX_FRAME_BYTES = env.number("WORDRACE_MAX_FRAME_BYTES", 8 * 1024)
MAX_JSON_BYTES = env.number("WORDRACE_MAX_JSON_BYTES", 64 * 1024)
MAX_UPLOAD_BYTES = env.number("WORDRACE_MAX_UPLOAD_BYTES", 5 * 1024 * 1024)
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_UPLOAD_BYTES + MAX_JSON_BYTES
MAX_BACKLOG_BYTES = env.number("WORDRACE_MAX_BACKLOG_BYTES", 1024 * 1024)
MAX_STALL_SECONDS = env.number("WORDRACE_MAX_STALL_SECONDS", 15)
KEEP_ROOMS_DAYS = env.number("WORDRACE_KEEP_ROOMS_DAYS", 30)

# Django

INSTALLED_APPS = [
    "config",
    "leaderboard",
    "game",
    "accounts",
    "core",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "ninja",
]
MIDDLEWARE = [
    "config.operations.metrics.measure_requests",
    "config.operations.health.answer_first",
    "config.http.proxy_faults.notice_proxy_faults",
    "django.middleware.security.SecurityMiddleware",
    "config.http.security.content_security_policy",
    "django.middleware.gzip.GZipMiddleware",
    "config.http.caching.keep_immutable_whatever_the_cookies",
    "config.http.errors.api_refusals",
    "config.http.double_submissions.act_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.identity.middleware.visitor_middleware",
    "accounts.identity.middleware.language_middleware",
    "config.access.renewal.renew_sessions",
    "config.access.outsiders.keep_outsiders_out",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "core.refusal_pages.RefusalPages",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "game.pages.context.site",
            ],
        },
    }
]

STATIC_URL = f"{PATH_PREFIX}/static/"
STATIC_ROOT = DATA_DIR / "static"
# Made by `make bundles`. Each is served in place of the source of its name.
STATICFILES_DIRS = [BASE_DIR / "config/bundles"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.server.static_files.ModuleStorage"},
}

# Languages: unless the host chooses, English and every one that has a translation or words.

LOCALE_PATHS = [BASE_DIR / "config" / "locale"]
_translated = ["en", *sorted(path.name for path in LOCALE_PATHS[0].glob("*"))]
OFFERED_LANGUAGES = env.some_of("WORDRACE_LANGUAGES", [*_translated, *languages()])
_interfaces = [code for code in OFFERED_LANGUAGES or _translated if code in _translated] or ["en"]
LANGUAGES = [(code, code) for code in _interfaces]
LANGUAGE_CODE = _interfaces[0]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"class": "config.server.logs.Discreet", "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Refusals are part of play.
        "django.request": {"level": "ERROR"},
        # A traceback a second while Redis is away. The relay says so once.
        "channels_redis.pubsub": {"level": "CRITICAL"},
    },
}

# Accounts

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
SESSION_ENGINE = "accounts.signin.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 3600
LOGIN_URL, LOGIN_REDIRECT_URL = "account_login", "home"

MAIL_CONFIGURED = bool(env.mail())
EMAIL_TIMEOUT = 10
vars().update(env.mail() or {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"})
DEFAULT_FROM_EMAIL = env.text("WORDRACE_MAIL_FROM", f"wordrace@{urlsplit(PUBLIC_ORIGIN).hostname or 'localhost'}")

SOCIALACCOUNT_ADAPTER = "config.access.provider_adapter.ProviderAdapter"
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": _providers}}

ACCOUNT_ADAPTER = "accounts.signin.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_LOGOUT_REDIRECT_URL = "home"
# allauth's own would keep a second copy of each address.
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "django.contrib.auth.tokens.PasswordResetTokenGenerator"
ACCOUNT_SESSION_REMEMBER = True
# allauth's limits by address would let one pupil stop a school. accounts/ has its own, which count the browser first.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": None,
    "login": None,
    "login_failed": None,
    "reset_password": "5/m/key",
    "reset_password_from_key": None,
}
