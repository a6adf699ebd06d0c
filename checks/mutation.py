"""Changes one value of a JSON document, since most changes of bytes never get past the parser."""

import json
import re

ODD_VALUES = [None, True, False, -1, 0, 1, 2, 7, 301, 2**31, 2**64, 10**99, 0.5, 1.0, 1e300]
ODD_VALUES += ["", "\ud800", "\0", "x" * 3000, [], [[]], [0, 0], {}, {"": {}}]
ODD_VALUES += [2**31 - 1, 2**63, -(2**63) - 1, 10**400, 1e-300, float("nan"), float("inf")]
ODD_TEXTS = ["\0", "\ud800", "\udcff", "\n", " ", "\u200b", "\u202e", "\ufdfa" * 99, "İ", "😀"]
ODD_TEXTS += ["%", "'", ",", "/", "²", "٣", "-1", "nan", "1e999", "__proto__", "x" * 3000]
ODD_TEXTS += [str(2**31), str(2**63), "9" * 5000]


def mutated_json(data, random, mutate_bytes):
    """Raises `ValueError` if the data is no JSON with a value to change."""
    document = json.loads(data)
    places = list(_places(document))
    if not places:
        raise ValueError("nothing to change")
    depth = random.choice(sorted({depth for depth, _, _ in places}))
    holder, key = random.choice([place[1:] for place in places if place[0] == depth])
    _, other_holder, other_key = random.choice(places)
    value, other = holder[key], json.loads(json.dumps(other_holder[other_key]))
    match random.randrange(6), value:
        case 0, _:
            del holder[key]
        case 1, _:
            holder[key] = random.choice(ODD_VALUES)
        case 2, _:
            holder[key] = other
        case 3, _ if isinstance(holder, list):
            holder.insert(random.randint(0, len(holder)), value)
        case 3, _:
            holder[_mutated_text(key, mutate_bytes)] = holder.pop(key)
        case 4, str():
            holder[key] = random.choice(["", value]) + random.choice(ODD_TEXTS)
        case _, str():
            holder[key] = _mutated_text(value, mutate_bytes)
        case _, bool():
            holder[key] = not value
        case _, int():
            holder[key] += random.choice([-2, -1, 1, 2])
        case _, float():
            holder[key] = random.random()
        case _, list():
            del value[random.randint(0, len(value)) :]
        case _, dict():
            value[str(other_key)] = other
    return json.dumps(document).encode()


def unstorable_json(data, chance):
    """With a text or a number that has the right type, and that a database might not hold."""
    document = json.loads(data)
    places = [place[1:] for place in _places(document) if type(place[1][place[2]]) in (str, int)]
    if places:
        holder, key = chance.choice(places)
        if type(holder[key]) is int:
            holder[key] = chance.choice([-1, 2**31, 2**63, 10**30])
        else:
            holder[key] = chance.choice(["", holder[key]]) + chance.choice("\0\ud800")
    return json.dumps(document).encode()


def mutated_bytes(chance, data, longest=None):
    """In place of atheris's own. It ignores `longest`."""
    start = chance.randint(0, len(data))
    end = chance.choice([start, start + 1, len(data)])
    odd = chance.choice(ODD_TEXTS).encode(errors="surrogatepass")
    return data[:start] + chance.choice([b"", odd, odd, chance.randbytes(1)]) + data[end:]


def _mutated_text(text, mutate_bytes):
    data = text.encode(errors="replace")
    return mutate_bytes(data, len(data) + 20).decode(errors="surrogateescape")


def _places(holder, depth=0):
    if isinstance(holder, dict | list):
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            yield depth, holder, key
            yield from _places(holder[key], depth + 1)


def mutated_position(data, chance, others):
    """With a section dropped, or a section, an entry, a word or a number of another position's."""
    sections = data.split(b"; ")
    at, foreign = chance.randrange(len(sections)), chance.choice(chance.choice(others).split(b"; "))
    way = chance.randrange(6)
    if way == 0:
        del sections[at]
    elif way == 1:
        name = foreign.partition(b" ")[0]
        sections = [each for each in sections if each.partition(b" ")[0] != name] + [foreign]
    elif way == 2:
        name, _, text = sections[at].partition(b" ")
        entries = text.split(b" / ")
        more = chance.choice([[], [foreign.partition(b" ")[2].split(b" / ")[0]], entries[:1]])
        place = chance.randrange(len(entries))
        entries[place : place + chance.randrange(2)] = more
        sections[at] = name + b" " + b" / ".join(entries)
    else:
        pieces = re.split(rb"(-?[0-9]+)" if way > 3 else rb"( \w+)", sections[at])
        number = b"%d" % chance.choice([-1, 0, 0, 1, 1, 2, 3, 5, 50, 90, 180, 300, 99_999])
        if len(pieces) > 1:
            word = b" " + chance.choice(foreign.split())
            pieces[chance.randrange(1, len(pieces), 2)] = number if way > 3 else word
        sections[at] = b"".join(pieces)
    return b"; ".join(sections)
