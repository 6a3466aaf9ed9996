"""Time OpenCV's connectedComponents on one thread: regions.py MAZE CONNECTIVITY PASSES.

The maze is a file of rows, with 0 for an open cell and 1 for a wall. This prints the seconds of
the quickest pass, and then the size of each region, smallest first. The sizes are not timed.
"""

import sys
import time
from pathlib import Path

import cv2  # type: ignore[import-not-found, unused-ignore]
import numpy as np  # type: ignore[import-not-found, unused-ignore]


def main(maze: Path, connectivity: int, passes: int) -> None:
    """Print the time and the sizes."""
    rows = maze.read_bytes().split()
    symbols = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
    image = (symbols == ord("0")).astype(np.uint8)
    cv2.setNumThreads(1)
    seconds = []
    for _ in range(passes):
        start = time.perf_counter()
        _, labels = cv2.connectedComponents(image, connectivity=connectivity)
        seconds.append(time.perf_counter() - start)
    sizes = np.bincount(labels.astype(np.intp).ravel())[1:]
    print(min(seconds), *np.sort(sizes).tolist())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
