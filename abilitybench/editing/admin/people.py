"""Accounts: a person has roles and languages, and every account can sign in to the admin."""

from typing import TYPE_CHECKING, Any

import axes.admin  # noqa: F401
from axes.models import AccessFailureLog, AccessLog
from axes.utils import reset
from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from abilitybench.editing.forms.base import EditorForm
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


class PersonForm(RoleFields, ChangeForm, EditorForm):
    def prepare(self) -> None:
        self.initial["languages"] = list(self.instance.assignments.values_list("language", flat=True))

    def clean(self) -> dict[str, Any]:
        data = super().clean() or self.cleaned_data
        administrators = User.objects.filter(is_superuser=True, is_active=True).values_list("pk", flat=True)
        if list(administrators) == [self.instance.pk] and not (data.get("is_superuser") and data.get("is_active")):
            raise ValidationError("This is the only administrator. Make someone else one first.")
        return data


class NewPersonForm(RoleFields, CreationForm):
    pass


admin.site.unregister(User)
# Only the failed attempts are kept. Deleting a person's lets them try again at once.
admin.site.unregister([AccessLog, AccessFailureLog])


@admin.register(User)
class PersonAdmin(UserAdmin):
    form = PersonForm
    change_form_template = "editing/change_form.html"
    actions = None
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

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The history's entries would go with their author."""
        deleted, counts, lacking, protected = super().get_deleted_objects(objs, request)
        if request.user in objs or LogEntry.objects.filter(user__in=objs).exists():
            protected = [*protected, "Their place in the history of changes. Untick “Active” instead."]
        return deleted, counts, lacking, protected

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        """Someone who forgot their password has often locked themselves out by trying."""
        response = super().user_change_password(request, id, form_url)
        if request.method == "POST" and response.status_code == 302 and (user := self.get_object(request, id)):
            reset(username=user.get_username())
        return response

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)
        chosen = form.cleaned_data["languages"]
        Assignment.objects.filter(user=obj).exclude(language__in=chosen).delete()
        Assignment.objects.bulk_create([Assignment(user=obj, language=code) for code in chosen], ignore_conflicts=True)
