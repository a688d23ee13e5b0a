import ssl

from django.core.mail.backends.smtp import EmailBackend


class EncryptedBackend(EmailBackend):
    """For `smtps://`, which is taken to mean TLS from the first byte by some, and STARTTLS by others.

    This tries them in that order, because the first fails at once on the wrong server, and the second hangs.
    """

    def open(self) -> bool | None:
        self.use_ssl, self.use_tls = True, False
        try:
            return super().open()
        except OSError as error:
            greeted_in_plain_text = isinstance(error, ssl.SSLError) and not isinstance(error, ssl.CertificateError)
            # With no port given, each way has its own.
            if not (greeted_in_plain_text or (not self.port and _is_silence(error))):
                raise
        self.use_ssl, self.use_tls = False, True
        return super().open()


def _is_silence(error: OSError) -> bool:
    return isinstance(error, ConnectionError | TimeoutError)
