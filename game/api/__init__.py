from ninja import Router

from game.api import games, matches, packs, races
from game.curation import api as curation

router = Router()
router.add_router("", games.router)
router.add_router("", races.router)
router.add_router("", matches.router)
router.add_router("", packs.router)
router.add_router("", curation.router)
