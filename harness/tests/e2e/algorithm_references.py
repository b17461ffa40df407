"""What each case of cases/algorithms/ must give, by other methods than its kernel's.

Each function takes the case's inputs by their names, and returns its one checked buffer.
"""
import hashlib
import itertools
import statistics


def chunks(values, size):
    return [values[start:start + size] for start in range(0, len(values), size)]


def bitonic_sort(keys, **_):
    return sorted(keys)


merge_sort = radix_sort = bitonic_sort


def tree_scan(values):
    return [sum(values[:end]) for end in range(len(values))]


def row_minimum(rows, length):
    return [row.index(min(row)) for row in chunks(rows, length)]


def tiled_product(a, b, present, n, terms):
    tiles = -(-n // 4)
    return [sum(a[(term * n + row) * n + k] * b[k * n + column]
                for term in range(terms) for k in range(n)
                if present[(term * tiles + row // 4) * tiles + k // 4])
            for row in range(n) for column in range(n)]


def sparse_product(starts, columns, entries, vectors, length):
    return [sum(entries[at] * x[columns[at]] for at in range(start, end))
            for x in chunks(vectors, length) for start, end in zip(starts, starts[1:])]


def scatter_add(points, masses, side, **_):
    return [sum(mass * max(2 - abs(x - at_x), 0) * max(2 - abs(y - at_y), 0)
                for (at_x, at_y), mass in zip(chunks(points, 2), masses))
            for y in range(side) for x in range(side)]


def shortest_paths(lengths):
    edges = chunks(lengths, round(len(lengths) ** 0.5))
    nodes, found = range(len(edges)), []
    for start in nodes:
        best = [0 if node == start else edges[start][node] for node in nodes]
        for _ in nodes:
            best = [min(best[to], *(best[via] + edges[via][to] for via in nodes)) for to in nodes]
        found += best
    return found


def breadth_first(edges, nodes, **_):
    distances, waiting = {0: 0}, [0]
    for node in waiting:
        for neighbour in set(edges[2 * node:2 * node + 2]) - set(distances):
            distances[neighbour] = distances[node] + 1
            waiting.append(neighbour)
    return [distances.get(node, -1) for node in range(nodes)]


def edit_distance(down, across, length):
    row, last = list(range(length + 1)), []
    for letter in down:
        above, row = row, [row[0] + 1]
        for column, other in enumerate(across):
            row.append(min(above[column] + (letter != other), above[column + 1] + 1, row[-1] + 1))
        last.append(row[-1])
    return last


def modular_transform(values, root):
    return [sum(value * root ** (i * k) for i, value in enumerate(values)) % 193
            for k in range(len(values))]


def separable_filter(image, size):
    width, height = size
    return [sum(image[min(max(y + dy, 0), height - 1) * width + min(max(x + dx, 0), width - 1)]
                * (2 - abs(dx)) * (2 - abs(dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            for y in range(height) for x in range(width)]


def median_filter(image):
    rows = chunks(chunks(image, 4), 5)
    return [statistics.median(rows[(y + dy) % len(rows)][(x + dx) % 5][channel]
                              for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            for y in range(len(rows)) for x in range(5) for channel in range(4)]


def histogram(data, **_):
    return [sum(byte // 16 == which for byte in data) for which in range(16)]


def sha_256(messages):
    return [int.from_bytes(hashlib.sha256(word.to_bytes(4, "big")).digest()[:4], "big")
            for word in messages]


def sha_3(messages):
    return [int.from_bytes(hashlib.sha3_256(word.to_bytes(8, "little")).digest()[:8], "little")
            for word in messages]


def chacha(state):
    columns = [(i, 4 + i, 8 + i, 12 + i) for i in range(4)]
    diagonals = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]
    stream = []
    for block in range(2):
        start = [word + block * (place == 12) for place, word in enumerate(state)]
        x = list(start)
        for a, b, c, d in (columns + diagonals) * 10:
            for into, part, mixed, bits in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                x[into] = (x[into] + x[part]) % 2**32
                x[mixed] = sum(divmod((x[mixed] ^ x[into]) << bits, 2**32))
        stream += [(first + last) % 2**32 for first, last in zip(start, x)]
    return stream


def long_product(xs, y):
    def whole(limbs):
        return sum(limb << 32 * place for place, limb in enumerate(limbs))
    return [(whole(x) * whole(y) >> 67 + 32 * place) % 2**32
            for x in chunks(xs, 4) for place in range(4)]


def utf_8(text, piece):
    decoded = [bytes(part).decode(errors="replace") for part in chunks(text, piece)]
    return [-1 if "\N{REPLACEMENT CHARACTER}" in part else sum(map(ord, part)) for part in decoded]


def queens():
    firsts = [rows[0] for rows in itertools.permutations(range(8))
              if all(len({row + sign * column for column, row in enumerate(rows)}) == 8
                     for sign in (1, -1))]
    return [firsts.count(row) for row in range(8)]
