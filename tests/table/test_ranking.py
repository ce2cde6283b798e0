from games.rules.ranking import Played, from_mean, missed_points


def test_a_missed_deal_counts_as_its_mean():
    rows = [Played([0, 1, 2, 3], -130), Played([0, 1, 2, 3], -30), Played([0, 1, 2, 4], -24)]
    assert [missed_points(player, rows) for player in range(5)] == [0, 0, 0, -6, -40]


def test_someone_elses_penalty_is_not_a_missed_deal():
    rows = [Played([0, 1, 2, 3], -20), Played([0], -50, is_free=True)]
    assert missed_points(1, rows) == 0


def test_on_a_sheet_of_free_scores_they_are_the_deals():
    assert missed_points(3, [Played([0, 1, 2], -30, is_free=True)]) == -10


def test_distances_from_the_mean_of_a_whole_game():
    assert from_mean([-150, -195, -205, -230]) == [45, 0, -10, -35]
