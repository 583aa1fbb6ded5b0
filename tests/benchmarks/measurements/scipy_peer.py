"""Fits a mass on a spring with SciPy, from 1% off the answer, and prints the seconds of the best of three fits."""

import sys
import timeit

import numpy as np
from scipy.integrate import solve_ivp
from scipy.optimize import least_squares

MASS = 0.25


def main():
    times, heights = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1, unpack=True)
    answer = np.array([float(word) for word in sys.argv[2:]])

    def residuals(unknowns):
        stiffness, damping, start, speed, level = unknowns
        run = solve_ivp(
            lambda _, y: [y[1], -(stiffness * y[0] + damping * y[1]) / MASS],
            (times[0], times[-1]),
            [start, speed],
            method="DOP853",
            t_eval=times,
            rtol=1e-8,
            atol=1e-8,
        )
        return run.y[0] + level - heights

    def fit():
        found = least_squares(residuals, 1.01 * answer).x
        if abs(found[0] / answer[0] - 1) > 1e-3:
            sys.exit("SciPy found another stiffness")

    print(min(timeit.repeat(fit, number=1, repeat=3)))


if __name__ == "__main__":
    main()
