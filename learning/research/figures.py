"""Small figures, drawn without a display."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dialogues.files.text import write_bytes
from learning.research.summary import Interval

Curve = Mapping[float, Interval]
_DASHES = ("-", "--", "-.", ":")


@contextmanager
def figure(path: Path, title: str, x_label: str, y_label: str) -> Iterator[Axes]:
    """Axes to draw on, saved as a PNG when the block ends."""
    drawing = Figure(figsize=(7.2, 4.2), dpi=100, layout="constrained")
    axes = drawing.subplots()
    axes.set(title=title, xlabel=x_label, ylabel=y_label)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    yield axes
    if axes.get_legend_handles_labels()[0]:
        axes.legend(fontsize="small", frameon=False)
    image = io.BytesIO()
    drawing.savefig(image, format="png")
    write_bytes(path, image.getvalue())


def draw_curves(axes: Axes, curves: Mapping[str, Curve]) -> None:
    """One labelled line for each curve, inside the band of its confidence interval."""
    for index, (label, curve) in enumerate(curves.items()):
        mean, radius = np.array(list(curve.values())).T
        dashes, marker = _DASHES[index % len(_DASHES)], "o" if len(curve) < 15 else ""
        (line,) = axes.plot(list(curve), mean, dashes, marker=marker, markersize=3, label=label)
        band = mean - radius, mean + radius
        axes.fill_between(list(curve), *band, color=line.get_color(), alpha=0.15, linewidth=0)
