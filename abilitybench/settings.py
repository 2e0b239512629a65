"""Settings come from the environment alone; docs/commands.md lists the variables."""

from pathlib import Path

import environ
from django.conf.locale import LANG_INFO

from abilitybench import languages
from abilitybench.home import make_home, secret_key

env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, scripts and translations inside the package; a checkout has them at its root.
SHIPPED = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent
SHIPPED_CONTENT = PACKAGE.parent / "tests_app" / "content"
SHIPPED_LOCALE = SHIPPED / "locale"
SITE_ASSETS = SHIPPED / "static"

HOME = make_home(env.str("ABILITYBENCH_HOME", "") or "var")
EXPORT_ROOT = HOME / "site"
MEDIA_ROOT = HOME / "media"
BASE_URL = env.str("ABILITYBENCH_BASE_URL", "")

DEBUG = env.bool("ABILITYBENCH_DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or secret_key(HOME)
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=["127.0.0.1", "localhost", "[::1]"])

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db_url("DATABASE_URL")}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "db.sqlite3"}}
if DATABASES["default"].get("ENGINE") == "django.db.backends.sqlite3":
    # A transaction that reads and then writes fails at once if another writer came between. This one waits.
    DATABASES["default"]["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 30}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "modeltranslation",
    "abilitybench.editing",
    "abilitybench.catalogue",
    "abilitybench.publishing",
    "abilitybench.translations",
    "tests_app",
    "references",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
# No LocaleMiddleware: with another language active, modeltranslation would send edits to its columns.
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "abilitybench.urls"
WSGI_APPLICATION = "abilitybench.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SHIPPED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# Cookies ignore ports, so without a path the admin's would travel to an export served on the same host.
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

STATIC_URL = "/static/"
STATICFILES_DIRS = [SITE_ASSETS]
# Serving straight from the packages leaves no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True

TIME_ZONE = "UTC"
LANGUAGE_CODE = languages.ENGLISH
LANGUAGES = [(code, language.english_name) for code, language in languages.LANGUAGES.items()]
LANGUAGES_BIDI = [code for code, language in languages.LANGUAGES.items() if language.direction == "rtl"]
for code, language in languages.LANGUAGES.items():
    LANG_INFO.setdefault(
        code,
        {
            "bidi": code in LANGUAGES_BIDI,
            "code": code,
            "name": language.english_name,
            "name_local": language.native_name,
        },
    )
MODELTRANSLATION_DEFAULT_LANGUAGE = languages.ENGLISH
MODELTRANSLATION_ENABLE_FALLBACKS = False
MODELTRANSLATION_REQUIRED_LANGUAGES = (languages.ENGLISH,)

# Django's default sends errors to a mailbox when DEBUG is off, and nowhere when there is none.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "loggers": {"django": {"handlers": ["stderr"], "level": "ERROR"}},
}
