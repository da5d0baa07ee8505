"""The baseline: a bare Tk window with 121 lettered squares. Prints a line once it is painted."""

import sys
import tkinter as tk


def draw_squares(canvas: tk.Canvas) -> list[int]:
    squares = []
    for place in range(121):
        x, y = 20 + place % 11 * 52, 20 + place // 11 * 52
        squares.append(canvas.create_rectangle(x, y, x + 48, y + 48, fill="white"))
        canvas.create_text(x + 24, y + 24, text=chr(97 + place % 26), font=("Helvetica", -32))
    return squares


def open_window() -> tk.Canvas:
    canvas = tk.Canvas(tk.Tk(), width=1280, height=720)
    canvas.pack()
    return canvas


if __name__ == "__main__":
    canvas = open_window()
    draw_squares(canvas)
    canvas.wait_visibility()
    canvas.update()
    canvas.winfo_pointerx()  # a round trip, so that the X server has finished too
    print("ready", flush=True)
    sys.stdin.read()
