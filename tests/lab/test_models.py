"""scikit-learn and statsmodels are the judges."""

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn import datasets, ensemble, linear_model, metrics, neighbors, tree

from lookinside import arrays
from lookinside.evaluation import folds, importance, roc, scores
from lookinside.models import Forest, Line, Logistic, Neighbours, Tree

SEEDS = range(5)


def sample(seed, yes_no, rows=400, columns=5):
    random = np.random.default_rng(seed)
    # Values that survive scikit-learn's trees, which work in single precision.
    features = random.normal(size=(rows, columns)).astype(np.float32).astype(float)
    signal = features[:, 0] + features[:, 1] * features[:, 2] + random.normal(size=rows)
    return features, (signal > 0) * 1.0 if yes_no else signal


def estimates(judge, features):
    is_classifier = hasattr(judge, "predict_proba")
    return judge.predict_proba(features)[:, 1] if is_classifier else judge.predict(features)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("ours", "theirs"), [(Line, sm.OLS), (Logistic, sm.Logit)])
def test_weights_errors_and_likelihood_match_statsmodels(seed, ours, theirs):
    features, target = sample(seed, ours is Logistic)
    features = features * [1, 1e4, 1e-3, 50, 1] + [0, 5e4, 0, 2000, 0]
    model = ours().fit(features, target)
    judge = theirs(target, sm.add_constant(features)).fit(disp=0)
    np.testing.assert_allclose(model.weights, judge.params, rtol=1e-6, atol=1e-9)
    np.testing.assert_allclose(model.standard_errors, judge.bse, rtol=1e-6)
    assert model.log_likelihood == pytest.approx(judge.llf, abs=1e-6)


@pytest.mark.parametrize("filled", [0, 0.05, 1])
def test_the_browsers_product_is_numpys(filled):
    random = np.random.default_rng(0)
    left = random.normal(size=(40, 30)) * (random.random((40, 30)) < filled)
    right = random.normal(size=(7, 30)).T
    np.testing.assert_allclose(arrays.product_without_blas(left, right), left @ right, atol=1e-12)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tree_finds_its_column_in_a_wide_table(seed):
    features, target = sample(seed, False, rows=1000, columns=100)
    features = np.roll(features, 20 * seed + 9, axis=1)
    ours = Tree(2, min_leaf=40).fit(features, target)
    theirs = tree.DecisionTreeRegressor(max_depth=2, min_samples_leaf=40).fit(features, target)
    assert ours.root.column == 20 * seed + 9
    np.testing.assert_allclose(ours.estimate(features), theirs.predict(features), atol=1e-12)


def test_a_penalty_of_one_is_scikit_learns_default():
    features, target = sample(0, True)
    judge = linear_model.LogisticRegression(tol=1e-10).fit(features, target)
    ours = Logistic(penalty=1).fit(features, target).predict_proba(features)
    np.testing.assert_allclose(ours, judge.predict_proba(features), atol=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("judge", [tree.DecisionTreeClassifier, tree.DecisionTreeRegressor])
def test_the_tree_is_scikit_learns(seed, judge):
    features, target = sample(seed, judge is tree.DecisionTreeClassifier, rows=2000)
    new, _ = sample(seed + 99, False)
    ours = Tree(3, min_leaf=40).fit(features, target)
    theirs = judge(max_depth=3, min_samples_leaf=40, random_state=0).fit(features, target)
    np.testing.assert_allclose(ours.estimate(new), estimates(theirs, new), atol=1e-12)
    np.testing.assert_allclose(importance.impurity_importance(ours), theirs.feature_importances_)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("k", [1, 15, 100])
@pytest.mark.parametrize("judge", [neighbors.KNeighborsClassifier, neighbors.KNeighborsRegressor])
def test_the_neighbours_are_scikit_learns(seed, k, judge):
    features, target = sample(seed, judge is neighbors.KNeighborsClassifier, rows=900)
    new, _ = sample(seed + 99, False, rows=100)
    ours = Neighbours(k).fit(features, target).estimate(new)
    np.testing.assert_allclose(ours, estimates(judge(k).fit(features, target), new), atol=1e-12)


def flags_and_numbers(seed):
    features, target = datasets.make_classification(3000, 20, n_informative=8, random_state=seed)
    features[:, ::2] = features[:, ::2] > 1
    return features, target


@pytest.mark.parametrize("make", [lambda seed: sample(seed, True, rows=3000), flags_and_numbers])
def test_the_forests_auc_is_scikit_learns_on_average(make):
    gaps = []
    for seed in SEEDS:
        features, target = make(seed)
        seen, new = (features[:2000], target[:2000]), features[2000:]
        judge = ensemble.RandomForestClassifier(min_samples_leaf=5, random_state=seed).fit(*seen)
        both = (Forest(seed=seed).fit(*seen).estimate(new), estimates(judge, new))
        gaps.append(np.subtract(*(roc.auc(target[2000:], risk) for risk in both)))
    assert abs(np.mean(gaps)) < 0.005


def test_the_forest_predicts_a_number_as_well_as_scikit_learns():
    features, target = datasets.make_friedman1(3000, noise=1, random_state=0)
    judge = ensemble.RandomForestRegressor(min_samples_leaf=5, max_features=4, random_state=0)
    ours, theirs = (
        scores.mae(
            target[2000:], model.fit(features[:2000], target[:2000]).predict(features[2000:])
        )
        for model in (Forest(), judge)
    )
    assert ours < 1.04 * theirs


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("model", [Tree, Neighbours])
def test_ties_do_not_depend_on_row_order(seed, model):
    random = np.random.default_rng(seed)
    features, target = random.integers(0, 3, (60, 3)), random.integers(0, 2, 60)
    order = random.permutation(60)
    first = model().fit(features, target).predict_proba(features)
    second = model().fit(features[order], target[order]).predict_proba(features)
    np.testing.assert_allclose(first, second, atol=1e-12)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("model", [Tree(9), Neighbours(4), Forest(7, min_leaf=1)], ids=type)
def test_an_average_stays_within_what_was_seen(seed, model):
    random = np.random.default_rng(seed)
    rows, columns = random.integers(1, 50), random.integers(1, 6)
    features = random.integers(0, random.integers(1, 9), (rows, columns))
    target = random.normal(size=rows).round(seed % 3)
    answers = model.fit(features, target).estimate(random.normal(0, 9, (30, columns)))
    assert target.min() - 1e-9 <= answers.min() <= answers.max() <= target.max() + 1e-9


def test_bad_input_gets_a_clear_error():
    with pytest.raises(ValueError, match="no blanks"):
        Tree().fit([[np.nan]], [1])
    with pytest.raises(ValueError, match="learned from 2 columns"):
        Tree().fit([[1, 2]], [1]).predict([[1]])
    with pytest.raises(ValueError, match="ones and zeros"):
        Logistic().fit([[1], [2]], [3, 4])


@pytest.mark.parametrize("seed", range(20))
def test_auc_matches_scikit_learn_with_ties(seed):
    random = np.random.default_rng(seed)
    target, risk = random.integers(0, 2, 80), random.integers(0, 6, 80) / 5
    assert roc.auc(target, risk) == pytest.approx(metrics.roc_auc_score(target, risk))


@pytest.mark.parametrize("seed", range(20))
def test_folds_are_stratified_and_keep_groups_whole(seed):
    random = np.random.default_rng(seed)
    target = (random.random(random.integers(60, 300)) < 0.3) * 1.0
    tests = [test for _, test in folds.deal(target, seed=seed)]
    assert sorted(np.concatenate(tests)) == list(range(len(target)))
    assert np.ptp([target[test].sum() for test in tests]) <= 1
    assert np.ptp([len(test) for test in tests]) <= 1
    groups = random.integers(0, 30, len(target))
    for train, test in folds.deal(target, groups, seed):
        assert not set(groups[train]) & set(groups[test])
