from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("config", "0003_branding_and_invitations"),
    ]

    operations = [
        migrations.CreateModel(
            name="ProxyFault",
            fields=[
                ("kind", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="SecretKey",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                (
                    "fingerprint",
                    models.CharField(help_text="A digest, from which the key cannot be worked out.", max_length=64),
                ),
                (
                    "earlier",
                    models.JSONField(default=dict, help_text="Each key that it has had, with when that was replaced."),
                ),
            ],
        ),
    ]
