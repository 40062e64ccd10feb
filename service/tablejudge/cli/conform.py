"""`tablejudge conform`: runs rule cases in process, or against a server."""

import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from tablejudge.cli.loading import GAME_IDS, CannotRun, load_referees, load_settings
from tablejudge.conformance.export import export
from tablejudge.conformance.reading import Filed, read_cases, shipped_folders
from tablejudge.conformance.remote import Remote, Unreachable
from tablejudge.conformance.report import Result, explain, junit, printable
from tablejudge.conformance.runner import Answer, Transport, run_case
from tablejudge.engine.referee import Referee
from tablejudge.engine.wording import did_you_mean, plural
from tablejudge.parsing.documents import BadDocument
from tablejudge.registry.rulebooks import rulebook_of
from tablejudge.settings import Settings


def _rule_texts(referee: Referee) -> Iterator[tuple[str, str]]:
    """Each rule's text, or its texts by revision if they differ."""
    texts: dict[str, dict[str, int]] = {}
    for revision in referee.game.revisions:
        for rule in rulebook_of(referee.game, revision).rules:
            texts.setdefault(rule.id, {}).setdefault(rule.text, revision)
    for id, since in texts.items():
        said = (f"Revision {n}: {text}" if len(since) > 1 else text for text, n in since.items())
        yield id, " ".join(said)


def in_process(referees: Mapping[str, Referee]) -> Transport:
    """The whole application without its socket, so that it judges exactly as over HTTP."""
    from tablejudge.server.wiring import build_app  # a run against a server does without

    client = build_app(list(referees.values()), Settings()).test_client(use_cookies=False)

    def post(path: str, body: bytes) -> Answer:
        response = client.post(path, data=body, content_type="application/json")
        return Answer(response.status_code, response.data)

    return post


@click.command()
@click.argument("paths", metavar="[CASES]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--url", help="The server to test.  [default: this package, in process]")
@click.option("--api-key", envvar="TABLEJUDGE_API_KEY", show_envvar=True, help="For that server.")
@click.option("--game", "games", type=GAME_IDS, multiple=True, help="Only this game's cases.")
@click.option("--rule", "rules", metavar="ID", multiple=True, help="Only cases naming this rule.")
@click.option("--case", "ids", metavar="ID", multiple=True, help="Only the case with this id.")
@click.option(
    "--junit",
    "junit_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the results as JUnit XML.",
)
@click.option(
    "--export",
    "export_folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Run nothing: write the cases, rules and packs here as plain JSON.",
)
@click.option("-v", "--verbose", is_flag=True, help="List every case, and each failing request.")
def conform(
    paths: Sequence[Path],
    url: str | None,
    api_key: str | None,
    games: Sequence[str],
    rules: Sequence[str],
    ids: Sequence[str],
    junit_file: Path | None,
    export_folder: Path | None,
    verbose: bool,
) -> None:
    """Run the shipped rule cases, or those in the files and folders CASES.

    --game, --rule and --case may each be repeated. Exits with 0 if every case passes,
    1 if one fails, and 2 if they could not be run.
    """
    if export_folder and (url is not None or junit_file):
        raise click.UsageError("--export runs nothing, so it takes neither --url nor --junit.")
    referees = load_referees(load_settings())
    texts = {id: text for referee in referees.values() for id, text in _rule_texts(referee)}
    try:
        shipped = shipped_folders(referees[game] for game in games or referees)
        cases = _selected(read_cases(paths or shipped, referees), games, rules, ids)
        if export_folder:
            export(cases, referees, export_folder)
            click.echo(f"Wrote {plural(len(cases), 'case')} to {export_folder}.")
            return
        if junit_file:
            # Find out now if it cannot be written, and leave no earlier run's results in it.
            junit_file.parent.mkdir(parents=True, exist_ok=True)
            junit_file.write_bytes(b"")
        transport = in_process(referees) if url is None else _remote(url, api_key, cases)
        results = [_run(filed, transport, texts, verbose) for filed in cases]
        if junit_file:
            junit_file.write_bytes(junit(results, texts))
    except (BadDocument, Unreachable) as error:
        raise CannotRun(printable(str(error))) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CannotRun(f"{error.filename}: {error.strerror}.") from None
    failed = sum(result.failure is not None for result in results)
    click.echo(f"{plural(len(results), 'case')}: {len(results) - failed} passed, {failed} failed.")
    if failed:
        raise SystemExit(1)


def _selected(
    cases: list[Filed], games: Sequence[str], rules: Sequence[str], ids: Sequence[str]
) -> list[Filed]:
    """The cases that pass every filter. A value that selects nothing is a slip, so an error."""
    for flag, wanted, names in (
        ("--game", games, lambda filed: [filed.game]),
        ("--rule", rules, lambda filed: filed.case.rules),
        ("--case", ids, lambda filed: [filed.case.id]),
    ):
        if not wanted:
            continue
        having = [(filed, {name.lower() for name in names(filed)}) for filed in cases]
        known = sorted({name for _, own in having for name in own})
        for value in wanted:
            if value.lower() not in known:
                raise CannotRun(f"No case matches {flag} {value}.{did_you_mean(value, known)}")
        cases = [filed for filed, own in having if any(v.lower() in own for v in wanted)]
    return cases


def _remote(url: str, api_key: str | None, cases: Sequence[Filed]) -> Transport:
    remote = Remote(url, api_key and api_key.strip())
    for game in dict.fromkeys(filed.game for filed in cases):
        remote.check_serves(game)
    return remote


def _run(filed: Filed, transport: Transport, rules: Mapping[str, str], verbose: bool) -> Result:
    started = time.perf_counter()
    failure = run_case(filed.game, filed.case, transport)
    if failure:
        click.echo(explain(filed, failure, rules, request=verbose) + "\n")
    elif verbose:
        click.echo(printable(f"passed {filed.case.id}  {filed.case.title}"))
    return Result(filed, failure, time.perf_counter() - started)
