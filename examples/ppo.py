"""Trains a masked policy against `random` with sb3-contrib's PPO, on one CPU core.

pip install sb3-contrib
python ppo.py                                 # writes policy.pt and curve.csv
goldmines arena ppo:Player random --games 200
"""

import argparse
import csv
import time
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecNormalize
from torch import nn

from goldmines import rl

LAYOUT = rl.Layout(players=2, expansions=["gold"])
WEIGHTS = Path(__file__).with_name("policy.pt")
HIDDEN = 32

torch.set_num_threads(1)


def layers(inputs, outputs):
    return nn.Sequential(nn.Linear(inputs, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, outputs))


def squashed(counts):
    return torch.log1p(counts.float().clamp(min=0))


class Network(BaseFeaturesExtractor):
    """Scores the actions of each row from that row, by weights that all rows of a table share."""

    def __init__(self, space=None):
        super().__init__(space, features_dim=LAYOUT.action_count + 1)
        widths = {part: len(columns) for part, columns in LAYOUT.columns.items()}
        overview = widths["game"] + LAYOUT.players * widths["players"]
        self.context = layers(overview, 8)
        self.value = layers(overview, 1)
        self.decline = nn.Linear(8, 2)  # Pass, and recall.
        self.figure = layers(8 + 7 + widths["spots"], 5)
        self.nugget = layers(3, 2)
        self.side = layers(7 + widths["spots"] + 1, 1)
        self.blocks = nn.Linear(2, 1)

    def forward(self, seen):
        """A logit for each action, and then the position's value."""
        parts, legal = LAYOUT.split(seen["observation"]), LAYOUT.split_actions(seen["action_mask"])
        overview = squashed(torch.cat([parts["game"].flatten(1), parts["players"].flatten(1)], 1))
        context = self.context(overview)
        scores = {part: torch.zeros(block.shape) for part, block in legal.items()}
        scores["game"][:, 0] = self.decline(context)

        def rows(part):
            """Only rows with a legal action are worth scoring, and they are few."""
            where = legal[part].any(-1).nonzero(as_tuple=True)
            return where, parts[part][where]

        where, spots = rows("spots")
        scores["spots"][where] = self.figure(torch.cat([context[where[0]], described(spots)], 1))

        where, tiles = rows("tiles")
        wanted = [LAYOUT.columns["tiles"].index(name) for name in ("nuggets", "own", "rival")]
        scores["tiles"][where] = self.nugget(squashed(tiles[:, wanted]))

        # A placement scores for each feature that it extends, by how far the tile carries it on.
        game, cell, turns = legal["cells"].nonzero(as_tuple=True)
        cells = parts["cells"][game, cell]
        reach = parts["hand"][game[:, None], (torch.arange(4) - turns[:, None]) % 4, 1:]
        sides = torch.cat([described(cells[:, 4:].unflatten(1, (4, -1))), squashed(reach)], 2)
        placements = self.side(sides).sum(1) + self.blocks(squashed(cells[:, 2:4]))
        scores["cells"][game, cell, turns] = placements[:, 0]
        logits = [block.flatten(1) for block in scores.values()]
        return torch.cat([*logits, self.value(overview)], 1)


def described(features):
    """A feature's first column is its kind, which a network takes best as one-hot."""
    return torch.cat([nn.functional.one_hot(features[..., 0].long(), 7), squashed(features)], -1)


class Policy(MaskableMultiInputActorCriticPolicy):
    """The network does all the work, so the two heads only pick out their share."""

    def __init__(self, *spaces, **options):
        options |= {"features_extractor_class": Network, "net_arch": [], "ortho_init": False}
        super().__init__(*spaces, **options)
        del self.action_net, self.value_net
        self.action_net = lambda outputs: outputs[:, :-1]
        self.value_net = lambda outputs: outputs[:, -1:]


class Player:
    """The trained policy as a bot."""

    def __init__(self):
        self.network = Network()
        self.network.load_state_dict(torch.load(WEIGHTS))

    @torch.no_grad()
    def choose(self, game):
        seen = {name: torch.from_numpy(array)[None] for name, array in LAYOUT.observe(game).items()}
        logits = self.network(seen)[:, :-1]
        return LAYOUT.move_of(game, logits.masked_fill(seen["action_mask"] == 0, -1e9).argmax())


class Progress(BaseCallback):
    """Prints the results of each 100 training games, and saves them and the weights."""

    def __init__(self):
        super().__init__()
        self.start, self.leads = time.monotonic(), []
        self.curve = [("steps", "seconds", "won", "lead")]

    def _on_step(self):
        self.leads += [info["episode"]["r"] for info in self.locals["infos"] if "episode" in info]
        if len(self.leads) >= 100:
            leads, self.leads = torch.tensor(self.leads[:100]), self.leads[100:]
            won, lead = (leads.sign().mean().item() + 1) / 2, leads.mean().item()
            seconds = round(time.monotonic() - self.start)
            print(f"{self.num_timesteps} steps, {seconds} s: won {won:.0%}, lead {lead:+.1f}")
            self.curve.append((self.num_timesteps, seconds, round(won, 3), round(lead, 1)))
            with WEIGHTS.with_name("curve.csv").open("w", newline="") as file:
                csv.writer(file).writerows(self.curve)
            torch.save(self.model.policy.features_extractor.state_dict(), WEIGHTS)
        return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    games = make_vec_env(lambda: rl.SingleSeat(opponent="random", reward="score"), 32)
    games = VecNormalize(games, norm_obs=False, gamma=0.98)
    settings = {"learning_rate": 3e-3, "n_steps": 64, "batch_size": 256, "n_epochs": 2}
    model = MaskablePPO(Policy, games, gamma=0.98, seed=options.seed, device="cpu", **settings)
    model.learn(options.steps, callback=Progress())
    torch.save(model.policy.features_extractor.state_dict(), WEIGHTS)
