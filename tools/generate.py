"""The files that are generated from the code. `make generate` writes them; a test compares them."""

import yaml

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.server.wiring import build_app
from tablejudge.sessions import SESSION_CODES
from tablejudge.settings import Settings
from tests.support.server import ROOT
from tools.abilities_reference import ability_pages
from tools.reference import ShapesPage, codes_page, rulebook_page, settings_page


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def generated_files():
    """The text of each, by its path in the repository."""
    client = build_app(referees_for(GAMES), Settings()).test_client()
    document = client.get("/openapi.json").json
    options = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None, "width": 100}
    files = {"openapi.yaml": yaml.dump(document, Dumper=Dumper, **options)}
    rulebooks = {
        game.name: [
            client.get(f"/v1/games/{game.id}/rules?revision={n}").json for n in game.revisions
        ]
        for game in GAMES
    }
    files["docs/reference/codes.md"] = codes_page(rulebooks, SESSION_CODES)
    files["docs/reference/settings.md"] = settings_page()
    for game in GAMES:
        shapes = ShapesPage(game, document["components"]["schemas"])
        files[f"docs/reference/{game.id}-shapes.md"] = shapes.text()
        files[f"docs/reference/{game.id}-rules.md"] = rulebook_page(game.name, rulebooks[game.name])
    return files | ability_pages()


if __name__ == "__main__":
    for path, text in generated_files().items():
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_text(text, encoding="utf-8")
