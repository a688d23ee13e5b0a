from allauth.account import views as allauth_views
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from accounts.moving import views as moving
from accounts.profile import views as profile
from accounts.signin import views as signin
from accounts.signin.credential_forms import ChangePasswordForm
from accounts.signin.forms import SignInForm
from core.lanes import Lane, all_in_lane

# Only the pages of allauth that the game uses, under the names by which allauth finds them.
_allauth = [
    path("", RedirectView.as_view(pattern_name="account")),
    path("signup/", signin.SignUp.as_view(), name="account_signup"),
    path("login/", allauth_views.LoginView.as_view(form_class=SignInForm), name="account_login"),
    path("logout/", allauth_views.logout, name="account_logout"),
    path(
        "password/change/",
        allauth_views.PasswordChangeView.as_view(form_class=ChangePasswordForm),
        name="account_change_password",
    ),
    path("password/set/", RedirectView.as_view(pattern_name="account_reset_password"), name="account_set_password"),
    path("password/reset/", signin.ForgottenPassword.as_view(), name="account_reset_password"),
    path("password/reset/done/", allauth_views.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-0-9A-Za-z]+)/$",
        signin.ResetPassword.as_view(),
        name="account_reset_password_from_key",
    ),
]

urlpatterns = [
    path("account/", profile.account, name="account"),
    path("account/data.json", profile.download, name="download_data"),
    path("account/email/", profile.change_email, name="change_email"),
    path("account/delete/", profile.delete, name="delete_account"),
    path("account/keep/", signin.keep_guest, name="keep_guest"),
    path("account/move/", moving.move, name="move"),
    path("continue/", moving.continue_here, name="continue"),
    path("accounts/", include(all_in_lane(Lane.PASSWORDS, _allauth))),
]
