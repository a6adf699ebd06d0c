"""What the manual says that a seed gives, worked out without the engine."""


def split_mix(state):
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed ^ mixed >> 31


def shuffled(pile, outputs):
    pile = list(pile)
    for place in range(len(pile)):
        other = place + ((next(outputs) >> 32) * (len(pile) - place) >> 32)
        pile[place], pile[other] = pile[other], pile[place]
    return pile
