"""Accounts: a person has roles and languages, and every account can sign in to the admin."""

from typing import TYPE_CHECKING, Any

import axes.admin  # noqa: F401
from axes.models import AccessFailureLog, AccessLog
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest

from abilitybench.translations.models import Assignment, language_choices

ROLES_HELP = "Editors write and publish. Translators translate their languages. Reviewers also approve them."

if TYPE_CHECKING:
    UserAdmin = auth_admin.UserAdmin[User]
    ChangeForm = auth_forms.UserChangeForm[User]
    CreationForm = auth_forms.AdminUserCreationForm[User]
else:
    UserAdmin, ChangeForm, CreationForm = (
        auth_admin.UserAdmin,
        auth_forms.UserChangeForm,
        auth_forms.AdminUserCreationForm,
    )


class RoleFields(forms.Form):
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("name"),
        label="Roles",
        required=False,
        help_text=ROLES_HELP,
        widget=forms.CheckboxSelectMultiple,
    )
    languages = forms.MultipleChoiceField(
        choices=language_choices,
        required=False,
        help_text="For a translator or a reviewer.",
        widget=forms.CheckboxSelectMultiple({"class": "picks columns"}),
    )


class PersonForm(RoleFields, ChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["languages"] = list(self.instance.assignments.values_list("language", flat=True))


class NewPersonForm(RoleFields, CreationForm):
    pass


admin.site.unregister(User)
# Only the failed attempts are kept. Deleting a person's lets them try again at once.
admin.site.unregister([AccessLog, AccessFailureLog])


@admin.register(User)
class PersonAdmin(UserAdmin):
    form = PersonForm
    add_form = NewPersonForm
    list_display = ("username", "roles", "language_list", "is_active", "last_login")
    list_filter = ("groups", "is_superuser", "is_active")
    fieldsets = (
        (None, {"fields": ("username", "password", "first_name", "last_name", "email")}),
        ("What they may do", {"fields": ("is_active", "is_superuser", "groups", "languages")}),
    )
    add_fieldsets = ((None, {"fields": ("username", "password1", "password2", "groups", "languages")}),)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return User.objects.prefetch_related("groups", "assignments").order_by("username")

    @admin.display(description="Roles")
    def roles(self, user: User) -> str:
        return ", ".join((["Administrator"] if user.is_superuser else []) + [group.name for group in user.groups.all()])

    @admin.display(description="Languages")
    def language_list(self, user: Any) -> str:
        return ", ".join(sorted(map(str, user.assignments.all())))

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)
        chosen = form.cleaned_data["languages"]
        Assignment.objects.filter(user=obj).exclude(language__in=chosen).delete()
        Assignment.objects.bulk_create([Assignment(user=obj, language=code) for code in chosen], ignore_conflicts=True)
