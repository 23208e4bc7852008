"""The SQL in the docs, by heading."""

import re

from project import ROOT


def queries_in(page):
    sections = (ROOT / page).read_text(encoding="utf-8").split("\n## ")
    return {
        section.splitlines()[0]: match[1]
        for section in sections
        if (match := re.search(r"```sql\n(.*?)```", section, re.DOTALL))
    }


RECIPES = queries_in("docs/recipes.md")
REMAINING_MATCHES = "A club's remaining matches, by importance"
