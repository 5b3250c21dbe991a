"""The catalogs, read once for all the tests."""

from functools import cache

import pytest

from tutor.authoring.catalogs import domains, read_catalog, template_of
from tutor.languages import LOCALES

template, catalog = cache(template_of), cache(read_catalog)
DOMAINS = list(domains())
every_locale = pytest.mark.parametrize("locale", LOCALES)
every_domain = pytest.mark.parametrize("domain", DOMAINS)


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def entries(messages):
    return {(message.context, *forms(message.id)): message for message in messages if message.id}
