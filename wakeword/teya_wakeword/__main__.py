"""The teya-wakeword command."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from .detector import Detector
from .evaluation import evaluate
from .recordings import find_recordings


def main(arguments: Sequence[str] | None = None) -> None:
    """Train or evaluate a wake word model."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"teya-wakeword: {error}")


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
    add_repeatable(train, "--say", "SPELLING", "how the voices should read it, if not as written")
    add_repeatable(train, "--reject", "TEXT", "something similar that must not wake it")
    train.add_argument("--seed", type=int, default=0, help="for every random choice (default: 0)")

    measure = commands.add_parser("evaluate", help="measure a model on recordings")
    measure.set_defaults(run=_evaluate)
    measure.add_argument("model", type=Path, metavar="MODEL", help="the .onnx file")
    add_repeatable(measure, "--positives", "DIR", "one wake word a file", required=True)
    add_repeatable(measure, "--negatives", "DIR", "recordings without it", required=True)
    measure.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _train(options: argparse.Namespace) -> None:
    try:
        from .training.recipe import train
        from .training.script import Script
        from .training.voices import load_voices
    except ModuleNotFoundError as error:
        sys.exit(
            f"teya-wakeword: training needs {error.name}, which is not installed. "
            "Install Teya with its train extra: pip install '.[train]' in its repository"
        )

    script = Script(options.phrase, options.say, options.reject)
    negatives = [find_recordings(folder) for folder in options.negatives]
    options.out.mkdir(parents=True, exist_ok=True)
    if not negatives:
        print(
            "Without --negatives the model hears no real speech and cannot be calibrated, "
            "so it will wake by mistake far more often.",
            file=sys.stderr,
        )
    model = options.out / f"{script.name}.onnx"
    model.write_bytes(train(script, load_voices(options.seed), negatives, options.seed))
    print(f"Wrote {model}")


def _evaluate(options: argparse.Namespace) -> None:
    result = evaluate(
        Detector(options.model),
        [path for folder in options.positives for path in find_recordings(folder)],
        [path for folder in options.negatives for path in find_recordings(folder)],
    )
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
