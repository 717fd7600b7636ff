"""The teya-wakeword command."""

import argparse
import json
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from .detector import Detector
from .evaluation import evaluate
from .features import SAMPLE_RATE, Floats
from .recordings import find_recordings, read_recordings
from .session import record_family

_WITHOUT_NEGATIVES = (
    "Without half an hour of --negatives its false wakes cannot be measured, so the model is set"
    " strictly, and misses about twice as many calls. A few hours of podcasts mend that."
)
_WITHOUT_POSITIVES = (
    "Without --positives the model knows only synthetic voices, and misses more of small children,"
    " strong accents and calls from across the room. `teya-wakeword record` makes some."
)


def main(arguments: Sequence[str] | None = None) -> None:
    """Record, train or evaluate a wake word."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"teya-wakeword: {error}")
    except (KeyboardInterrupt, EOFError):
        sys.exit("\nteya-wakeword: stopped")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="teya-wakeword", description=main.__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_repeatable(
        command: argparse.ArgumentParser, flag: str, metavar: str, text: str, required: bool = False
    ) -> None:
        command.add_argument(
            flag,
            action="append",
            default=[],
            type=Path if metavar == "DIR" else str,
            required=required,
            metavar=metavar,
            help=f"{text} (repeatable)",
        )

    train = commands.add_parser("train", help="make a model from synthetic speech")
    train.set_defaults(run=_train)
    train.add_argument("phrase", metavar="PHRASE", help='the wake word, such as "hey teya"')
    train.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write it")
    add_repeatable(train, "--negatives", "DIR", "recordings without the phrase")
    add_repeatable(train, "--positives", "DIR", "recordings of the phrase, one a file")
    add_repeatable(train, "--say", "SPELLING", "how the voices should read it, if not as written")
    add_repeatable(train, "--reject", "TEXT", "something similar that must not wake it")
    train.add_argument(
        "--false-wakes",
        type=_rate,
        default=0.2,
        metavar="N",
        help="an hour of talk, at a threshold of 0.5 (default: %(default)s)",
    )
    train.add_argument("--seed", type=int, default=0, help="for every random choice (default: 0)")

    record = commands.add_parser("record", help="record a family saying the phrase, near and far")
    record.set_defaults(run=_record)
    record.add_argument(
        "phrase", nargs="?", default="hey teya", metavar="PHRASE", help="(default: %(default)s)"
    )
    record.add_argument(
        "--out", type=Path, default=Path("recordings"), metavar="DIR", help="(default: %(default)s)"
    )
    record.add_argument("--input-device", help="number or part of the name (default: the system's)")

    measure = commands.add_parser("evaluate", help="measure a model on recordings")
    measure.set_defaults(run=_evaluate)
    measure.add_argument("model", type=Path, metavar="MODEL", help="the .onnx file")
    add_repeatable(measure, "--positives", "DIR", "one wake word a file", required=True)
    add_repeatable(measure, "--negatives", "DIR", "recordings without it", required=True)
    measure.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _rate(text: str) -> float:
    if not 0 < (rate := float(text)) <= 100:
        raise argparse.ArgumentTypeError("it must be above 0, and 100 at most")
    return rate


def _train(options: argparse.Namespace) -> None:
    try:
        from .training.recipe import train
        from .training.report import write_report
        from .training.script import Script
        from .training.tflite_file import to_tflite
        from .training.voices import load_voices
    except ModuleNotFoundError as error:
        sys.exit(
            f"teya-wakeword: training needs {error.name}, which is not installed. "
            "Install Teya with its train extra: pip install '.[train]' in its repository"
        )

    script = Script(options.phrase, options.say, options.reject)
    negatives = [find_recordings(folder) for folder in options.negatives]
    positives = [*_read_folders(options.positives, with_a_word=True)]
    options.out.mkdir(parents=True, exist_ok=True)
    if not negatives:
        print(_WITHOUT_NEGATIVES, file=sys.stderr)
    if not positives:
        print(_WITHOUT_POSITIVES, file=sys.stderr)
    network, scores = train(script, load_voices(options.seed), positives, negatives, options.seed)
    if negatives and scores.is_blind:
        print(_WITHOUT_NEGATIVES, file=sys.stderr)
    cutoff = scores.cutoff(options.false_wakes)
    network.output_bias -= cutoff
    files = [options.out / f"{script.name}{each}" for each in (".onnx", ".tflite", "_report.html")]
    files[0].write_bytes(network.to_onnx())
    files[1].write_bytes(to_tflite(network))
    write_report(files[2], options.phrase, scores, cutoff)
    print(*(f"Wrote {each}" for each in files), sep="\n")


def _record(options: argparse.Namespace) -> None:
    device, out = options.input_device, options.out
    record_family(options.phrase, out, int(device) if device and device.isdigit() else device)
    folders = [f"--{kind}={out / kind}" for kind in ("positives", "negatives")]
    command = shlex.join(["teya-wakeword", "train", options.phrase, "--out=models", *folders])
    print(f"To train on these, with more --negatives if you have any:\n  {command}")


def _read_folders(folders: Sequence[Path], *, with_a_word: bool = False) -> Iterator[Floats]:
    paths = [path for folder in folders for path in find_recordings(folder)]
    for path, samples in read_recordings(paths):
        if with_a_word and (len(samples) < SAMPLE_RATE // 5 or not samples.any()):
            print(f"{path} is silent or too short, so it is left out", file=sys.stderr)
        else:
            yield samples


def _evaluate(options: argparse.Namespace) -> None:
    detector = Detector(options.model)
    result = evaluate(detector, _read_folders(options.positives), _read_folders(options.negatives))
    if options.json:
        rates = {"recall": result.recall, "false_wakes_per_hour": result.false_wakes_per_hour}
        print(json.dumps(rates | asdict(result)))
    else:
        print(f"recall: {result.recall:.3f} ({result.detected} of {result.positives})")
        print(
            f"false_wakes_per_hour: {result.false_wakes_per_hour:.2f} "
            f"({result.false_wakes} in {result.negative_hours:.2f} h)"
        )


if __name__ == "__main__":
    main()
