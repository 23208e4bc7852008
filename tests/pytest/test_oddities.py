"""Data tests guard our logic. Whatever is odd in a user's match goes to data_issues instead."""

import os

import pandas as pd
import providers
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from project import WITH_UNIT_TESTS, Project, editing

from pitchhouse.demo import write_demo

BUILDS = int(os.environ.get("PITCHHOUSE_SEQUENCES", "1"))
JUNK = {int: [0, -1, 99, None], float: [0, -5.5, 1e6, None], str: ["", "?", "null", None]}
# Without these a record belongs to no match, which is refused by name.
KEYS = {"wyId", "matchId", "match_id", "index"}


def sides(match):
    return list(match["teamsData"].values())


def score_in_extra_time(match, events):
    goal = {"subEventId": 100, "tags": [{"id": 101}], "matchPeriod": "E1", "id": -1}
    loser = min(sides(match), key=lambda side: side["score"])
    loser["score"], extra = 0, events[0] | goal | {"teamId": loser["teamId"]}
    events.append(extra | {"positions": [{"x": 90, "y": 50}]})


# What is done to a Wyscout match, and the kind of issue that must list it.
ODDITIES = [
    (score_in_extra_time, "period_cut_short"),
    (lambda match, _: match.update(gameweek=-3), "odd_match_record"),
    (lambda match, _: sides(match)[1].update(score=None), "odd_match_record"),
    (lambda match, _: sides(match)[0].update(score=400), "odd_match_record"),
    (lambda match, _: match.update(dateutc="0025-09-01 15:00:00"), "odd_match_record"),
    (lambda match, _: match.update(status="Suspended"), "odd_match_record"),
    (lambda match, _: match.update(status="Awarded"), "odd_match_record"),
    (lambda match, _: sides(match)[1].update(teamId=sides(match)[0]["teamId"]), "teams_missing"),
    (lambda match, _: sides(match)[0].update(side="away"), "teams_missing"),
    (lambda _, events: events.clear(), "no_events"),
    (lambda _, events: events.__delitem__(slice(1, None)), "period_cut_short"),
    (lambda _, events: [event.update(subEventId=50) for event in events], "score_mismatch"),
    (lambda _, events: events[5].update(id=events[9]["id"]), "repeated_ids"),
    (lambda _, events: events.append(events[7]), "repeated_events"),
    (lambda _, events: events[-1].update(eventSec=7000), "period_too_long"),
    (lambda _, events: events[3].update(matchPeriod="3H"), "unusable_events"),
]


def spoil(record, random):
    """Puts junk of the same type in one place, at any depth."""
    keys = (
        [key for key in record if key not in KEYS]
        if isinstance(record, dict)
        else range(len(record))
    )
    if keys:
        key = random.choice(keys)
        if isinstance(record[key], dict | list):
            spoil(record[key], random)
        else:
            record[key] = random.choice(JUNK.get(type(record[key]), [None]))


def spoil_wyscout(data, league, random, oddities):
    expected = set()
    with (
        editing(data / f"wyscout/matches_{league}.json") as matches,
        editing(data / f"wyscout/events_{league}.json") as events,
    ):
        by_match = {m["wyId"]: [e for e in events if e["matchId"] == m["wyId"]] for m in matches}
        for match in random.sample(matches, len(matches)):
            own = by_match[match["wyId"]]
            if oddities:
                change, kind = oddities.pop()
                change(match, own)
                expected.add((f"wyscout:{match['wyId']}", kind))
            else:
                for record in [match, *random.sample(own, 40)]:
                    spoil(record, random)
        events[:] = [event for own in by_match.values() for event in own]
    return expected


def spoil_statsbomb(data, random):
    with editing(data / "statsbomb/matches/1/10.json") as matches:
        for match in matches:
            spoil(match, random)
    for path in sorted((data / "statsbomb/events").iterdir()):
        with editing(path) as events:
            for event in random.sample(events[20:], 40):
                spoil(event, random)
            events[11]["index"] = events[10]["index"]
    return {("statsbomb:1001", "repeated_index")}


def spoil_spadl(data):
    path = data / "spadl/matches.csv"
    pd.read_csv(path).assign(game_day=0, away_score=None).to_csv(path, index=False)
    return {("spadl:g1", "odd_match_record")}


@settings(max_examples=BUILDS, phases=[Phase.generate])
@given(st.randoms(use_true_random=True))
def test_odd_matches_are_listed_and_block_nothing(tmp_path_factory, random):
    data = tmp_path_factory.mktemp("data")
    write_demo(data, rounds=7)
    providers.write_statsbomb(data, range(1001, 1005))
    providers.write_spadl(data, 1001)
    oddities = random.sample(ODDITIES, len(ODDITIES))
    expected = {
        *spoil_wyscout(data, "Pantry_League", random, oddities[::2]),
        *spoil_wyscout(data, "Liga_Nebulosa", random, oddities[1::2]),
        *spoil_statsbomb(data, random),
        *spoil_spadl(data),
    }
    project = Project(tmp_path_factory.mktemp("project"))
    # The same build tries other settings, under which the unit tests must hold too.
    project.build(
        environment=WITH_UNIT_TESTS,
        data_dir=data,
        window_actions=2,
        folds=3,
        classifier="logistic",
        test_seasons=["statsbomb:10"],
        win_probability_model="random_forest",
    )
    assert project.query(
        """select distinct model from model_metrics
        where test_set = 'named_test' and model like '%forest'"""
    ) == [("random_forest",)]
    assert expected <= set(project.query("select match_id, kind from data_issues"))
    assert dict(
        project.query(
            """select regexp_extract(message, 'awarded|not played out'), home_goals is not null
            from data_issues join fixtures using (match_id)
            where regexp_matches(message, 'awarded|not played out')"""
        )
    ) == {"awarded": True, "not played out": False}
