from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_name_held"),
    ]

    operations = [
        migrations.CreateModel(
            name="WrongTry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "quota",
                    models.CharField(db_index=True, help_text="A keyed digest, which names nobody.", max_length=64),
                ),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
