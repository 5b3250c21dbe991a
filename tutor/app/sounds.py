"""The sounds that a frame can ask for. They are sine waves, so that no recording is needed."""

# Notes, each as (start in seconds, pitch in hertz, length in seconds).
SOUNDS: dict[str, list[tuple[float, int, float]]] = {
    "move": [(0.0, 220, 0.07)],
    "capture": [(0.0, 196, 0.07), (0.05, 147, 0.09)],
    "star": [(0.0, 880, 0.12), (0.06, 1319, 0.18)],
    "wrong": [(0.0, 311, 0.14), (0.11, 262, 0.2)],
    "success": [(0.1, 523, 0.2), (0.19, 659, 0.2), (0.28, 784, 0.3)],
    "finish": [(0.0, 523, 0.2), (0.12, 659, 0.2), (0.24, 784, 0.2), (0.36, 1047, 0.5)],
}
