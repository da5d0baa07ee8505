"""The baseline for the executable's launch: a Tk window with 121 lettered squares."""

import tkinter

root = tkinter.Tk()
root.title("Bare Tk")
canvas = tkinter.Canvas(root, width=660, height=660)
canvas.pack()
for square in range(121):
    x, y = 60 * (square % 11), 60 * (square // 11)
    canvas.create_rectangle(x, y, x + 58, y + 58, fill="white")
    canvas.create_text(x + 29, y + 29, text=chr(ord("a") + square % 26), font=("Arial", -32))
root.mainloop()
