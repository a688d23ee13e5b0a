from ninja import Router

from game.api import games, races
from game.curation import api as curation
from game.matches import api as matches
from game.packs import api as packs

router = Router()
router.add_router("", games.router)
router.add_router("", races.router)
router.add_router("", matches.router)
router.add_router("", packs.router)
router.add_router("", curation.router)
