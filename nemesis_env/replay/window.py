"""`render_mode="human"`: the board in a window."""

from matplotlib import pyplot

from nemesis_env.core.view import View
from nemesis_env.replay.raster import frame
from nemesis_env.replay.scene import HEIGHT, WIDTH

_DPI = 100


class Window:
    """Where Matplotlib has no screen, it prints the view instead."""

    def __init__(self, fps: int) -> None:
        self.pause = 1 / fps
        self.figure = pyplot.figure(figsize=(WIDTH / _DPI, HEIGHT / _DPI), dpi=_DPI)
        axes = self.figure.add_axes((0, 0, 1, 1))
        axes.set_axis_off()
        self.image = axes.imshow([[0]], extent=(0, WIDTH, HEIGHT, 0))
        self.on_screen = self.figure.canvas.required_interactive_framework is not None
        if self.on_screen:
            self.figure.show()
        else:
            self.close()

    def show(self, view: View) -> None:
        if not self.on_screen:
            print(view)
        elif pyplot.fignum_exists(self.figure.number):  # Its user may have closed it.
            self.image.set_data(frame(view))
            self.figure.canvas.draw_idle()
            self.figure.canvas.start_event_loop(self.pause)

    def close(self) -> None:
        pyplot.close(self.figure)
