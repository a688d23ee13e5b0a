from django.urls import path, re_path

from config.access import invitations, passphrase, single_sign_on
from config.environment import PROVIDER_ID
from core.lanes import Lane, all_in_lane

urlpatterns = [
    path("gate/", passphrase.gate, name="gate"),
    path("accounts/invite/<slug:token>", invitations.InvitedSignUp.as_view(), name="invitation"),
    path(f"accounts/oidc/{PROVIDER_ID}/login/", single_sign_on.sign_in, name="single_sign_on"),
    path(f"accounts/oidc/{PROVIDER_ID}/renew/", single_sign_on.renew, name="renew_session"),
    re_path(
        rf"^accounts/oidc/(?P<provider_id>{PROVIDER_ID})/login/callback/$",
        single_sign_on.callback,
        name="openid_connect_callback",
    ),
    path("accounts/connect/", single_sign_on.connect, name="connect_account"),
]
all_in_lane(Lane.PASSWORDS, urlpatterns[1:])
