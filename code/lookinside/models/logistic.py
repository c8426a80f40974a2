"""Logistic regression: a line for the log of the odds, found by walking downhill on log loss."""

import numpy as np

from lookinside.arrays import Floats, product
from lookinside.models.base import Model
from lookinside.models.line import inverse, penalties, with_ones

MOST_STEPS = 40


def chance(log_odds: Floats) -> Floats:
    """Bend any number into a chance between 0 and 1."""
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def total_log_loss(log_odds: Floats, target: Floats) -> float:
    return float((np.logaddexp(0, log_odds) - target * log_odds).sum())


class Logistic(Model):
    """With no penalty this is the textbook fit. scikit-learn's default is `penalty=1`.

    >>> model = Logistic().fit([[0], [0], [0], [0], [1], [1]], [1, 0, 0, 0, 1, 0])
    >>> model.predict_proba([[0], [1]])[:, 1].round(6).tolist()
    [0.25, 0.5]
    """

    def __init__(self, penalty: float = 0.0) -> None:
        self.penalty = penalty

    def learn(self, features: Floats, target: Floats) -> None:
        if not self.yes_no:
            raise ValueError("logistic regression needs a target of ones and zeros")
        design = with_ones(features)
        pull = penalties(self.penalty, design.shape[1])

        def loss(weights: Floats) -> float:
            return total_log_loss(design @ weights, target) + float(weights @ pull @ weights) / 2

        weights = np.zeros(design.shape[1])
        height = loss(weights)
        for _ in range(MOST_STEPS):
            yes = chance(design @ weights)
            downhill = (target - yes) @ design - pull @ weights
            # Newton's method: how sharply the hill curves says how far to step.
            curved = design * np.sqrt(yes * (1 - yes))[:, None]
            self.leverage = inverse(product(curved.T, curved) + pull)
            step = self.leverage @ downhill
            if step @ downhill < 1e-13:
                break
            while (lower := loss(weights + step)) > height * (1 + 1e-12):
                step /= 2
            weights, height = weights + step, lower

        self.weights: Floats = weights
        self.standard_errors: Floats = np.sqrt(np.diag(self.leverage).clip(0))
        self.log_likelihood = -total_log_loss(design @ weights, target)

    def estimate(self, features: Floats) -> Floats:
        return chance(self.weights[0] + features @ self.weights[1:])
