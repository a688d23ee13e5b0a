"""Setting and doing homework, in process."""

WORDS = ["apple:A fruit", "house:A home", "river:It flows"]


def assign(owner, group, pack=None, **terms):
    made = owner.post(f"/api/groups/{group.id}/assignments", pack=pack or owner.pack(*WORDS), **terms)
    return owner.ok(made)["assignment"]


def do(pupil, key, *guesses):
    return [pupil.finish(pupil.open(assignment=key), each) for each in guesses]


def results(owner, key):
    players = owner.ok(owner.get(f"/api/assignments/{key}/results"))["players"]
    return [(each["name"], each["status"], each["solved"]) for each in players]


def sheet(owner, group):
    return [
        line.split(",") for line in owner.page(f"{group.path}homework.csv").content.decode("utf-8-sig").splitlines()
    ]
