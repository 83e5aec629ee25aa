"""A GTP controller, and a game between two engines."""
import subprocess


class Engine:
    def __init__(self, *command):
        self.process = subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate("quit\n")

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def receive(self):
        """Raises ValueError for a failure."""
        response = "".join(iter(lambda: self.process.stdout.readline() or "\n", "\n"))
        if not response.startswith("="):
            raise ValueError(response)
        return response[1:].strip()

    def ask(self, command):
        self.send(command)
        return self.receive()


def play_game(black, white, side_to_move, opening=()):
    """Returns the moves. `side_to_move(moves)` is "black", "white", or None at the end: no pass is sent."""
    engines, moves = {"black": black, "white": white}, []
    for engine in engines.values():
        engine.ask("boardsize 8")
        engine.ask("clear_board")
    while side := side_to_move(moves):
        chooser = None if len(moves) < len(opening) else engines[side]
        move = chooser.ask(f"genmove {side}").lower() if chooser else opening[len(moves)]
        for engine in engines.values():
            if engine is not chooser:
                engine.ask(f"play {side} {move}")
        moves.append(move)
    return moves
