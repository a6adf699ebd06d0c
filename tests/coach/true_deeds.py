"""Checks what is said of one turn against the positions around it, through the public API."""

FIGURE_LEAVES = {"eaten": "dragon", "banished": "princess", "harvested": "remove", "freed": None}


def holds(fact, mover, before, later):
    player, events = fact.player, later.events[len(before.events) :]
    features = [f for f in later.features() if f.kind == fact.feature]
    meant = [f for f in features if f.cells == fact.cells]
    moves = later.moves[len(before.moves) :]

    def own(kind, subject=None):
        mine = (e for e in events if (e.kind, e.player) == (kind, player) and not e.final)
        return [e for e in mine if subject in (None, e.subject)]

    def on_meant(kind, subject=None):
        return [e for e in own(kind, subject) if later.feature_at(*e.spot) in meant]

    def parts(feature):
        held = (f for f in before.features() if player in f.owners)
        return [f for f in held if (f.figures[0].cell, f.figures[0].spot) in feature.spots]

    def growth(feature):
        return feature.awards[player] - sum(part.awards[player] for part in parts(feature))

    match fact.kind:
        case "takes_gold":
            return later.gold[player] - before.gold[player] == fact.count > 0
        case "completes" | "recalls":
            is_paid = fact.count in [e.points for e in on_meant("score", fact.feature)]
            return is_paid and any(f.complete for f in meant) == (fact.kind == "completes")
        case "gold_on":
            return any(player in f.owners and f.nuggets == fact.count > 0 for f in meant)
        case "claims" | "stakes" | "backs" | "spends" | "spends_last":
            is_last = fact.kind != "spends_last" or not later.supply[player]
            is_worth = fact.count in (None, *(f.points for f in meant))
            return bool(on_meant("figure", fact.figure)) and is_last and is_worth
        case "grows" | "shrinks":
            return (fact.count if fact.kind == "grows" else -fact.count) in map(growth, meant)
        case "traps":
            held = (f for f in features if player in {one.player for one in f.figures})
            return any(fact.cells[0] in f.open_cells for f in held) and not later.fits(
                fact.cells[0]
            )
        case "shared" | "lost":
            stays = fact.kind == "shared"
            return any(
                parts(f) and fact.other in f.owners and (player in f.owners) == stays for f in meant
            )
        case "eases" | "hinders":  # test_finishing.py checks the chances themselves.
            was, now = fact.percents
            return any(player in f.owners for f in meant) and (now > was) == (fact.kind == "eases")
        case "goods":
            gains = (later.goods[good][player] - before.goods[good][player] for good in later.goods)
            return sum(gains) == fact.count
        case "extra_turn" | "message_turn":
            return later.turn_player == player and bool(own("extra_turn"))
        case "eaten" | "banished" | "harvested" | "freed":
            has_cause = FIGURE_LEAVES[fact.kind] in (None, *(move.kind for move in moves))
            return has_cause and bool(on_meant("return", fact.figure))
        case "stalked":
            [(x, y)], (lair_x, lair_y) = fact.cells, later.dragon
            standing = [(f.player, f.kind, f.cell) for f in later.figures]
            return (player, fact.figure, (x, y)) in standing and abs(x - lair_x) + abs(
                y - lair_y
            ) < 3
        case "fairy":
            return [e.spot[0] for e in own("fairy")] == list(fact.cells)
        case "fairy_lost":
            hers = later.fairy_follower
            return before.fairy_follower.player == player and (not hers or hers.player != player)
        case "fairy_pays" | "robs":
            source = "robber" if fact.kind == "robs" else "fairy"
            return sum(e.points for e in own("score", source)) == fact.count > 0
        case "ferry_joins":
            roads = [later.feature_at(m.cell, f"road {m.edges[0]}") for m in moves if m.edges]
            return any(road in meant and player in road.owners for road in roads)
        case "ferry_cuts":
            moved = {cell for cell, ends in before.ferries.items() if later.ferries[cell] != ends}
            return any(moved.intersection(f.cells) for f in meant)
        case "mage_on" | "witch_on":
            put = (e for e in events if (e.kind, e.subject) == (fact.kind[:-3], "put"))
            return any(later.feature_at(*e.spot) in meant for e in put)
        case "mage_off" | "witch_off":
            stood = getattr(before, fact.kind[:-4])
            return later.feature_at(*stood) in meant and getattr(later, fact.kind[:-4]) != stood
        case "earns_message":
            return bool(own("message"))
        case "obeys" | "cashes":
            return fact.count in (0, *(e.points for e in own("score", "message")))
        case "seals" | "seals_instead":
            return "seal" in [term.name for e in own("score", "message") for term in e.terms]
        case "robber_waits":
            return player == mover != fact.other and bool(own("robber"))
    raise AssertionError(f"there is no check of {fact.kind}")
