import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from typer import Context, Option, get_binary_stream

from sherlock_tools.cli.options import Assets, CasePath, Format, Language, Strict
from sherlock_tools.cli.run import running
from sherlock_tools.core.limits import FILE_BYTES
from sherlock_tools.files.plain_text import decode


def command(
    ctx: Context,
    case: CasePath,
    out: Annotated[
        Path | None, Option(file_okay=False, metavar="FOLDER", help="Write the packets, with their pictures, here.")
    ] = None,
    packet: Annotated[
        Literal["guess", "decoys", "solve", "steps"] | None, Option(show_default="all four", help="Which packet.")
    ] = None,
    reply: Annotated[
        Path | None,
        Option(
            exists=True,
            dir_okay=False,
            allow_dash=True,
            metavar="FILE",
            help="Mark this reply to --packet, and keep it. With -, paste or pipe it in.",
        ),
    ] = None,
    another_reader: Annotated[
        bool, Option("--another-reader", help="With --reply: count it although another reader replied the same.")
    ] = False,
    take_back: Annotated[str | None, Option(metavar="ID", help="Remove the reading with this id.")] = None,
    reader: Annotated[
        str | None, Option(metavar="COMMAND", help="Give each packet to this command, and mark what it prints.")
    ] = None,
    readings: Annotated[
        int, Option(min=1, max=50, metavar="N", help="With --reader: how many readings each packet should have.")
    ] = 3,
    timeout: Annotated[float, Option(metavar="SECONDS", help="With --reader: the time for one reading.")] = 600,
    jobs: Annotated[int, Option(min=1, max=32, metavar="N", help="With --reader: how many readings run at once.")] = 4,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Have a friend or a model check the words, without the answers. This spoils the case.

    With no option, it shows the verdicts so far. They are kept in trials.yaml, beside the case.

    \b
    Examples:
      sherlock-tools trial my-case --out packets
      sherlock-tools trial my-case --packet guess --reply from-ana.txt
      sherlock-tools trial my-case --reader "ollama run MODEL --nowordwrap"
    """
    if sum(each is not None for each in (out, reply, take_back, reader)) > 1:
        ctx.fail("Give just one of --out, --reply, --take-back and --reader.")
    if reply and not packet:
        ctx.fail("--reply needs --packet, to say which packet it answers: guess, decoys, solve or steps.")
    # Slow to load, and --help loads every command.
    from sherlock_tools.cli import trial_summary
    from sherlock_tools.services import trials
    from sherlock_tools.trial import batch
    from sherlock_tools.trial.store import PACKETS

    packets = [packet] if packet else PACKETS
    with running(ctx, case, assets, language, strict, format, trials.Tried.KEYS) as run:
        if out:
            tried = trials.write_packets(run.job, out, packets)
            run.lines += trial_summary.of_packets(tried, out, packets)
        elif reply and packet:
            piped = decode(get_binary_stream("stdin").read(FILE_BYTES), reply, []) if str(reply) == "-" else None
            tried = trials.add_reply(run.job, packet, reply if piped is None else piped, another_reader=another_reader)
        elif take_back is not None:
            tried = trials.take_back(run.job, take_back)
            run.lines.append(f"Took back the reading {take_back}.")
        elif reader is not None:
            with _ending_like_ctrl_c():
                tried = trials.run_reader(run.job, batch.Reader(reader, timeout, jobs), packets, readings)
            if not tried.marked and not run.job.failed:
                run.lines.append("There are enough readings already. For more, raise --readings.")
        else:
            tried = trials.standing(run.job)
            if not any(map(tried.verdicts.readings, PACKETS)):
                run.lines.append("To start, write packets for your readers with --out, or name a --reader.")
        run.data |= tried.as_json()
        run.lines += map(trial_summary.of_reply, tried.marked)
        if format != "json":
            run.lines += ["", *trial_summary.of_verdicts(tried.verdicts)]


@contextmanager
def _ending_like_ctrl_c() -> Iterator[None]:
    """Readers run in groups of their own, so closing the terminal would leave them running."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    usual = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in usual:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in usual:
            signal.signal(number, signal.SIG_DFL)
