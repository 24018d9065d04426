"""Train both networks, and write them where the site reads them."""

import random
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from pathlib import Path

import numpy as np
import torch

from training import lessons, networks
from training.bfloat import use_bfloat
from training.export import export
from training.faces import Faces
from training.fit import Schedule, fit
from training.grounds import Grounds
from training.photos import training_photos

WEIGHTS = Path(__file__).parents[1] / "app/photo/weights"
COURSES = {
    "finder": (networks.Finder, lessons.finder_examples, networks.finder_loss, 8),
    "namer": (networks.Namer, lessons.namer_examples, networks.namer_loss, 48),
}


def read_options() -> Namespace:
    parser = ArgumentParser(
        prog="python -m training", description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("photos", type=Path, help="the folder of train.jsonl, train/ and art/")
    parser.add_argument("fonts", type=Path, help="a folder of Japanese fonts, to draw faces with")
    parser.add_argument("--seed", type=int, default=1, help="of the examples and of the new layers")
    parser.add_argument("--steps", type=int, default=9000, help="for each network")
    parser.add_argument("--only", choices=COURSES, help="train just this network")
    parser.add_argument("--bfloat", action="store_true", help="about twice as fast on Arm processors that have it")
    parser.add_argument("--checkpoints", type=Path, default="build", help="where to save the state as it goes")
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="where to write the result")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(options.seed)
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    photos, fonts = training_photos(options.photos), sorted(options.fonts.iterdir())
    faces, grounds = Faces(photos, options.photos / "art", fonts), Grounds(photos, fonts)
    for name in [options.only] if options.only else COURSES:
        build, examples_from, loss, batch = COURSES[name]
        learner, examples = build(), examples_from(photos, faces, grounds)
        if options.bfloat:
            use_bfloat(learner)
        schedule = Schedule(steps=options.steps, batch=batch, rate=1.2e-3)
        fit(learner, examples, loss, schedule, checkpoint=options.checkpoints / f"{name}.pt")
        plain = build()  # with ordinary convolutions
        plain.load_state_dict(learner.state_dict())
        export(plain, examples, options.weights / f"{name}.onnx")


main()
