"""AlphaZero in one file: tree search with a network, self-play and training, for two players.

pip install torch
python alphazero.py run    # After Ctrl-C, the same command goes on.
goldmines arena "alphazero:Player(checkpoint='run/latest.pt')" easy --games 200

The search is Gumbel AlphaZero's, which needs few simulations, with chance nodes for the draws.
Values are leads in points, which teach more than wins alone.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn

from goldmines import Game, bots, rl

ENCODER = rl.GraphEncoder(players=2, expansions=["gold"])
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
FEATURE = ("size", "new", "complete", "open_ends", "points", "points_if_complete", "nuggets")
FEATURE += ("cities", "unfinished_cities", "cells", "fitting", "closing")
WIDTH = 48
CANDIDATES = 16  # The moves that a search considers at its root.
SIMULATIONS = 32  # For so many candidates. A smaller choice gets its share.
SHARPNESS = 3.0  # What a point of lead adds to a move's logit.
LAMBDA = 0.9  # The share of a value target that comes from the next decision's.
WINDOW = 6  # The generations whose games are trained on.
REPLAYS = 5  # How often a game is trained on, on average.

torch.set_num_threads(1)  # The network is too small to gain from more.


def columns(graph, table, *names):
    return graph[table][:, [ENCODER.columns[table].index(name) for name in names]].T


def counts(*values):
    """Each as it is, and also by its logarithm, which tells the small ones apart."""
    values = np.stack(values, 1).astype(np.float32)
    return np.hstack([values / 20, np.log1p(values)])


def inputs_of(games):
    """The part of the games' graph that the network reads. A rotation changes none of it."""
    graph = ENCODER.encode(games)
    phase, hand, left, turn = columns(graph, "games", "phase", "hand", "tiles_left", "turn_player")
    game, projected, *held = columns(graph, "players", "game", "projected", "follower", "nuggets")
    rivals_hold = [each.reshape(-1, 2)[:, ::-1].ravel() for each in held]
    mover, move = columns(graph, "actions", "game", "kind")
    action, touched, open_ends = columns(graph, "touches", "action", "feature", "open_ends")
    [matters] = columns(graph, "features", "owners") > 0  # Held, or touched by a legal move.
    matters[touched] = True
    graph["features"], touched = graph["features"][matters], matters.cumsum()[touched] - 1
    of_game, kind, own, rival = columns(graph, "features", "game", "kind", "own", "rival")
    strengths, sign = (np.maximum(own, rival), np.minimum(own, rival)), np.sign(own - rival)
    arrays = {
        "lead": projected[::2] - projected[1::2],
        "players": counts(left[game], np.arange(len(game)) % 2 == turn[game], *held, *rivals_hold),
        "phase": phase[game],
        "features": counts(*strengths, *columns(graph, "features", *FEATURE)),
        "kind": kind,
        "side": 2 * of_game + (rival > own),  # A feature is seen by the player who leads on it.
        "sign": sign,
        "mover": mover,
        "place": np.arange(len(mover)) - np.searchsorted(mover, mover),  # In `legal_moves()`.
        "move": move,
        "hand": hand[mover],
        "action": action,
        "touched": touched,
        "touch": 3 * open_ends + 1 + sign[touched],
    }
    as_tensor = torch.as_tensor
    return {
        name: as_tensor(array, dtype=None if array.ndim > 1 else torch.long, device=DEVICE)
        for name, array in arrays.items()
    }


def layer():
    return nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())


class Network(nn.Module):
    """Messages pass from each player to their features, and from those to the legal moves."""

    def __init__(self):
        super().__init__()
        sizes = {"phase": len(ENCODER.phases), "kind": 7, "move": len(ENCODER.kinds), "touch": 12}
        sizes["hand"] = len(ENCODER.tile_ids) + 1
        self.tables = nn.ParameterDict({n: torch.randn(s, WIDTH) / 4 for n, s in sizes.items()})
        self.player, self.feature = nn.Linear(12, WIDTH), nn.Linear(2 * len(FEATURE) + 4, WIDTH)
        self.players, self.features, self.moves = layer(), layer(), layer()
        self.to_features, self.to_moves, self.to_touches = (nn.Linear(WIDTH, WIDTH) for _ in "123")
        self.heads = nn.ModuleList(nn.Linear(WIDTH, outputs) for outputs in (1, 1, 2))
        for parameter in self.heads.parameters():
            nn.init.zeros_(parameter)

    def forward(self, x):
        """The mover's final lead in each game, and a row of logits for its legal moves."""
        embedded = {name: table.index_select(0, x[name]) for name, table in self.tables.items()}
        players = self.players(self.player(x["players"]) + embedded["phase"])
        context = self.to_features(players).index_select(0, x["side"])
        features = self.features(self.feature(x["features"]) + embedded["kind"] + context)
        moves = self.to_moves(players[::2]).index_select(0, x["mover"])
        moves = moves + embedded["move"] + embedded["hand"]
        touches = self.to_touches(features).index_select(0, x["touched"]) + embedded["touch"]
        touches = torch.relu(touches + moves.index_select(0, x["action"]))
        logit, gain = self.heads[2](self.moves(moves.index_add(0, x["action"], touches))).T

        logits = torch.full((len(x["lead"]), max(x["place"].tolist(), default=0) + 1), -1e9)
        logits = logits.to(DEVICE).index_put((x["mover"], x["place"]), logit)
        chosen = logits.detach().softmax(1)[x["mover"], x["place"]]
        # To the lead as it stands, add what the hands, the held features and the next move promise.
        hands = self.heads[0](players)[:, 0]
        promise = (hands[::2] - hands[1::2]).index_add(0, x["mover"], chosen * gain / 2)
        promise = promise.index_add(0, x["side"] // 2, self.heads[1](features)[:, 0] * x["sign"])
        return x["lead"] + 4 * promise, logits


def after(game, move):
    """A copy after the move, and after any that are then forced."""
    game = game.copy()
    game.play(move)
    while len(forced := game.legal_moves()) == 1:
        game.play(forced[0])
    return game


def softmax(logits):
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()


class Node:
    """A position with manual draw. Values are player 0's lead."""

    def __init__(self, game):
        self.game, self.sign = game, 1 - 2 * game.to_move
        self.moves = None
        if game.is_over:  # Otherwise the network gives these, and `logits`.
            self.estimate = self.value = game.scores[0] - game.scores[1]

    def expand(self):
        if self.moves is None:
            self.moves, self.children = self.game.legal_moves(), {}
            self.visits, self.values = np.zeros((2, len(self.moves)))
            self.logits = self.logits[: len(self.moves)]
            odds = [probability for _, probability in self.game.chance_outcomes()]
            self.prior = self.policy = np.array(odds) if odds else softmax(self.logits)

    def child(self, index):
        if index not in self.children:
            self.children[index] = Node(after(self.game, self.moves[index]))
        return self.children[index]

    def revalue(self):
        """Moves without a visit get a guess, so that the value is a mean over them all."""
        tried, guess = self.visits > 0, self.estimate
        if not self.game.is_chance:
            weights, count = (self.prior + 1e-9) * tried, self.visits.sum()
            guess = (guess + count * (weights @ self.values) / weights.sum()) / (count + 1)
        values = np.where(tried, self.values, guess)
        if not self.game.is_chance:
            self.policy = softmax(self.logits + SHARPNESS * self.sign * values)
        self.value = float(self.policy @ values)


def descend(node, index):
    """The path of one simulation, and its leaf. Visits follow the policy, or chance's odds."""
    path = []
    while True:
        path.append((node, index))
        is_new, node = index not in node.children, node.child(index)
        if is_new or node.game.is_over:
            return path, node
        node.expand()
        index = int(np.argmax(node.policy - node.visits / (1 + node.visits.sum())))


def search(root, simulations=SIMULATIONS, random=None):
    """Sequential halving. It yields the leaves that it needs evaluated, and returns its choice."""
    if not hasattr(root, "estimate"):
        yield [root]
    root.expand()
    scores = root.logits + (random.gumbel(size=len(root.moves)) if random else 0)
    candidates = np.argsort(-scores, kind="stable")[:CANDIDATES].tolist()
    rounds = max(1, math.ceil(math.log2(len(candidates))))
    budget = simulations * len(candidates) // CANDIDATES // rounds
    for _ in range(rounds):
        for _ in range(max(1, budget // len(candidates))):
            paths, leaves = zip(*(descend(root, index) for index in candidates), strict=True)
            yield [leaf for leaf in leaves if not leaf.game.is_over]
            for node, index in (step for path in paths for step in reversed(path)):
                node.visits[index] += 1
                node.values[index] = node.children[index].value
                if node is not root:
                    node.revalue()
        ranks = scores + SHARPNESS * root.sign * root.values
        candidates = sorted(candidates, key=lambda index: -ranks[index])[: -(-len(candidates) // 2)]
    root.revalue()
    return candidates[0]


@torch.inference_mode()
def together(network, tasks):
    """Runs generators that search, with one call of the network for all their leaves."""
    running, results = list(tasks), []
    while running:
        leaves = []
        for task in running[:]:
            try:
                leaves += next(task)
            except StopIteration as end:
                running.remove(task)
                results.append(end.value)
        if leaves:
            leads, logits = network(inputs_of([leaf.game for leaf in leaves]))
            for leaf, lead, row in zip(leaves, leads.tolist(), logits.cpu().numpy(), strict=True):
                leaf.estimate = leaf.value = leaf.sign * lead
                leaf.logits = row
    return results


def self_play(simulations, random):
    """A game, as each position's move, improved policy, and TD(λ) target for player 0's lead."""
    node, steps = Node(Game(manual_draw=True)), []
    yield [node]
    while not node.game.is_over:
        if node.game.is_chance:
            node.expand()
            index, policy, value = int(random.choice(len(node.moves), p=node.prior)), [], None
        else:
            index = yield from search(node, simulations, random)
            policy, value = node.policy.tolist(), node.value
        steps.append([str(node.moves[index]), policy, value])
        node = node.child(index)
        if not hasattr(node, "estimate"):
            yield [node]
    target = node.value
    for step in reversed(steps):
        step[2] = target = target if step[2] is None else LAMBDA * target + (1 - LAMBDA) * step[2]
    return steps


def test_game(number, simulations):
    """The lead over `easy`. Each deck is played from both seats."""
    game, seat, rival = Game(seed=number // 2), number % 2, bots.create("easy", seed=number)
    while not game.is_over:
        if game.to_move == seat:
            root = Node(game.with_manual_draw())
            index = yield from search(root, simulations)
            game.play(root.moves[index])
        else:
            game.play(rival.choose(game))
    return game.scores[seat] - game.scores[1 - seat]


def train(network, optimiser, episodes, random):
    """Once through some games. They are replayed, since moves take less room than graphs."""
    examples = []
    for steps in episodes:
        game = Game(manual_draw=True)
        for move, policy, target in steps:
            examples.append((game, policy, target * (1 - 2 * game.to_move)))
            game = after(game, move)
    for batch in np.array_split(random.permutation(len(examples)), len(episodes)):
        games, policies, targets = zip(*(examples[index] for index in batch), strict=True)
        leads, logits = network(inputs_of(games))
        wanted = np.zeros(logits.shape, np.float32)
        for row, policy in zip(wanted, policies, strict=True):
            row[: len(policy)] = policy
        of_policy = nn.functional.cross_entropy(logits, torch.from_numpy(wanted).to(DEVICE))
        of_value = nn.functional.mse_loss(leads, torch.tensor(targets, device=DEVICE)) / 16
        optimiser.zero_grad()
        (of_value + of_policy).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()


def save(contents, path):
    """Whole or not at all."""
    torch.save(contents, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def learn(folder, generations, games, test_games, simulations, seed):
    torch.manual_seed(seed)
    network = Network().to(DEVICE)
    optimiser = torch.optim.Adam(network.parameters())
    run = {"generation": -1, "games": 0, "seconds": 0.0, "episodes": [], "curve": []}
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / "run.pt").exists():
        run = torch.load(folder / "run.pt", map_location=DEVICE)
        network.load_state_dict(run["network"])
        optimiser.load_state_dict(run["optimiser"])
    for generation in range(run["generation"] + 1, generations + 1):
        started, random = time.process_time(), np.random.default_rng([seed, generation])
        if generation:  # Generation 0 is the untrained network, for the start of the curve.
            played = together(network, [self_play(simulations, random) for _ in range(games)])
            episodes = run["episodes"] = (run["episodes"] + played)[-WINDOW * games :]
            optimiser.param_groups[0]["lr"] = 0.004 / (1 + generation / 8)
            for _ in range(math.ceil(REPLAYS * games / 8)):
                some = random.permutation(len(episodes))[:8]
                train(network, optimiser, [episodes[index] for index in some], random)
            run["games"] += games
        run["seconds"] += time.process_time() - started
        news = f"Generation {generation}: {run['games']} games, {run['seconds']:.0f} CPU seconds"
        if test_games and (generation in (1, 2, 4, generations) or generation % 10 == 0):
            leads = together(network, [test_game(n, simulations) for n in range(test_games)])
            won, lead = (np.sign(leads).mean() + 1) / 2, np.mean(leads)
            news += f". Against easy it won {won:.0%}, with a lead of {lead:+.1f}"
            run["curve"].append(f"{run['games']},{run['seconds']:.0f},{won:.3f},{lead:.1f}\n")
            (folder / "curve.csv").write_text("games,seconds,won,lead\n" + "".join(run["curve"]))
            save(network.state_dict(), folder / f"generation-{generation:03}.pt")
        save(network.state_dict(), folder / "latest.pt")
        run |= {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        save(run | {"generation": generation}, folder / "run.pt")
        print(news, flush=True)


class Player:
    """A checkpoint as a bot."""

    def __init__(self, checkpoint="run/latest.pt", simulations=SIMULATIONS):
        self.network, self.simulations = Network().to(DEVICE), simulations
        self.network.load_state_dict(torch.load(checkpoint, map_location=DEVICE))

    def choose(self, game):
        self.root = Node(game.with_manual_draw())
        [index] = together(self.network, [search(self.root, self.simulations)])
        return self.root.moves[index]

    def move_report(self):
        """What `goldmines self-play` stores with the move."""
        visits = dict(zip(self.root.moves, self.root.visits, strict=True))
        return {"visits": visits, "value": self.root.sign * self.root.value}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--generations", type=int, default=80)
    parser.add_argument("--games", type=int, default=32, help="in each generation")
    parser.add_argument("--test-games", type=int, default=40, help="for each point of the curve")
    parser.add_argument("--simulations", type=int, default=SIMULATIONS)
    parser.add_argument("--seed", type=int, default=0)
    try:
        learn(**vars(parser.parse_args()))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last generation that was saved.")
