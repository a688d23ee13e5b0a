from ninja import Router

from game.curation import api as curation
from game.matches import api as matches
from game.packs import api as packs
from game.play import api as play
from game.play import races_api

router = Router()
router.add_router("", play.router)
router.add_router("", races_api.router)
router.add_router("", matches.router)
router.add_router("", packs.router)
router.add_router("", curation.router)
