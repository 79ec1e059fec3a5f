#include "widgets/theme/style.h"

#include "widgets/theme/painting.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QStyleOption>
#include <QToolBar>

namespace sandtable::ui {
namespace {

constexpr int controlHeight = 26;

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill,
             const QColor& outline = Qt::transparent)
{
    paint::rounded(painter, box, theme::controlRadius, fill, outline);
}

bool has(const QStyleOption* option, QStyle::State flags)
{
    return (option->state & flags) == flags;
}

bool isHovered(const QStyleOption* option)
{
    return has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption* option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           has(option, QStyle::State_Enabled);
}

void drawField(QPainter& painter, const QStyleOption* option)
{
    const bool dark = Theme::instance().mode() == Theme::Mode::Dark;
    drawBox(painter, option->rect, theme::colour(dark ? Colour::Canvas : Colour::Card),
            theme::colour(has(option, QStyle::State_HasFocus) ? Colour::Accent : Colour::Border));
}

void drawButton(QPainter& painter, const QStyleOption* option)
{
    const double press = has(option, QStyle::State_Sunken) ? 0.14 : isHovered(option) ? 0.07 : 0;
    const QColor fill =
        has(option, QStyle::State_On)
            ? theme::tint(Colour::Accent, 0.2)
            : theme::tint(Colour::Text, press, isPrimary(option) ? Colour::Accent : Colour::Card);
    drawBox(painter, option->rect, fill,
            hasKeyboardFocus(option) ? theme::colour(isPrimary(option) ? Colour::Text : Colour::Accent)
            : isPrimary(option)      ? fill
                                     : theme::colour(Colour::Border));
}

void drawFlatButton(QPainter& painter, const QStyleOption* option)
{
    const QColor fill = has(option, QStyle::State_On)       ? theme::translucent(Colour::Accent, 0.2)
                        : has(option, QStyle::State_Sunken) ? theme::translucent(Colour::Text, 0.14)
                        : isHovered(option)                 ? theme::translucent(Colour::Text, 0.08)
                                                            : QColor(Qt::transparent);
    drawBox(painter, option->rect, fill,
            hasKeyboardFocus(option) ? theme::colour(Colour::Accent) : QColor(Qt::transparent));
}

void drawCheckBox(QPainter& painter, const QStyleOption* option)
{
    if (!has(option, QStyle::State_On)) {
        drawBox(painter, option->rect, theme::colour(Colour::Canvas),
                theme::colour(hasKeyboardFocus(option) ? Colour::Accent : Colour::Faint));
        return;
    }
    drawBox(painter, option->rect, theme::colour(Colour::Accent),
            theme::colour(hasKeyboardFocus(option) ? Colour::Text : Colour::Accent));
    paint::icon(painter, option->rect, "check", Colour::Panel, 12);
}

void drawRowBackground(QPainter& painter, const QStyleOption* option)
{
    if (has(option, QStyle::State_Selected)) {
        painter.fillRect(option->rect, theme::tint(Colour::Accent, 0.16));
        if (option->rect.left() <= 0)
            painter.fillRect(0, option->rect.top(), 2, option->rect.height(), theme::colour(Colour::Accent));
    } else if (isHovered(option)) {
        painter.fillRect(option->rect, theme::tint(Colour::Text, 0.05));
    }
}

void drawBottomLine(QPainter& painter, const QRect& box, Colour colour = Colour::Border, int width = 1)
{
    painter.fillRect(box.left(), box.bottom() + 1 - width, box.width(), width, theme::colour(colour));
}

/// A dock's header shows the tabs of its group, so Qt's own bar for them takes no room.
bool isDockTabBar(const QWidget* widget)
{
    return qobject_cast<const QTabBar*>(widget) && qobject_cast<const QMainWindow*>(widget->parent());
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

QPalette Style::standardPalette() const
{
    return QApplication::palette();
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    if (auto* field = qobject_cast<QLineEdit*>(widget);
        field && field->hasFrame() && field->textMargins().isNull())
        field->setTextMargins(4, 0, 4, 0);
    if (qobject_cast<QMenu*>(widget))
        widget->installEventFilter(this);
}

bool Style::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !qobject_cast<QMenu*>(watched))
        return QProxyStyle::eventFilter(watched, event);
    // The widget under an open menu keeps the focus, so Qt would give its shortcuts the menu's keys.
    event->accept();
    return true;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
    case PM_DockWidgetSeparatorExtent: return 1;
    case PM_ScrollBarExtent: return 10;
    case PM_ScrollBarSliderMin: return 28;
    case PM_ToolBarIconSize:
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_TreeViewIndentation: return theme::iconSize;
    case PM_MessageBoxIconSize: return 32;
    case PM_ToolBarItemSpacing:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
    case PM_ToolTipLabelFrameWidth: return 4;
    case PM_ToolBarSeparatorExtent: return 9;
    case PM_ToolBarItemMargin: return 6;
    case PM_MenuPanelWidth: return 1;
    case PM_MenuBarItemSpacing:
    case PM_ToolBarFrameWidth:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical: return 0;
    case PM_TabBarBaseHeight: return isDockTabBar(widget) ? 0 : 1;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_Widget_Animation_Duration: return 0;
    case SH_UnderlineShortcut: return QApplication::keyboardModifiers().testFlag(Qt::AltModifier);
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_LineEditClearButton: return theme::icon("close");
    case SP_ToolBarHorizontalExtensionButton: return theme::icon("more");
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion: return theme::icon("info", Colour::Accent);
    case SP_MessageBoxWarning: return theme::icon("warning", Colour::Trigger);
    case SP_MessageBoxCritical: return theme::icon("error", Colour::Error);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_TabBarTab:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
            tab && !isDockTabBar(widget)) {
            // The selected tab's title is bold, and so wider.
            const int bolder = QFontMetrics(theme::font(Font::Strong)).horizontalAdvance(tab->text) -
                               tab->fontMetrics.horizontalAdvance(tab->text);
            return {size.width() + bolder, theme::headerHeight};
        }
        return {0, 0};
    case CT_PushButton:
        return {contents.width() + 2 * theme::padding, std::max(contents.height(), controlHeight)};
    case CT_ComboBox: return {size.width() + theme::gap, controlHeight};
    case CT_LineEdit:
    case CT_SpinBox: return {size.width(), controlHeight};
    case CT_ToolButton: return (contents + QSize(theme::gap, 4)).expandedTo({controlHeight, controlHeight});
    case CT_MenuBarItem: return {contents.width() + 20, 28};
    case CT_MenuItem: return size.height() > 12 ? QSize(size.width() + theme::gap, controlHeight) : size;
    case CT_HeaderSection:
    case CT_ItemViewItem: return size.expandedTo({0, theme::rowHeight});
    default: return size;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(6, 2, -22, -2);
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // A scroll bar without arrows.
    const bool across = bar->orientation == Qt::Horizontal;
    const int length = across ? bar->rect.width() : bar->rect.height();
    const double range = static_cast<double>(bar->maximum) - bar->minimum;
    const int shortest = std::min(pixelMetric(PM_ScrollBarSliderMin, option, widget), length);
    const int size =
        std::max(range > 0 ? qRound(bar->pageStep / (range + bar->pageStep) * length) : length, shortest);
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - size,
                                              bar->upsideDown);
    const auto stretch = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, bar->rect.height())
                      : QRect(0, from, bar->rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarGroove: return stretch(0, length);
    case SC_ScrollBarSubPage: return stretch(0, start);
    case SC_ScrollBarSlider: return stretch(start, start + size);
    case SC_ScrollBarAddPage: return stretch(start + size, length);
    default: return {};
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const QRect box = option->rect;
    switch (element) {
    case PE_FrameFocusRect:
    case PE_FrameStatusBarItem:
    case PE_FrameLineEdit:
    case PE_FrameDefaultButton:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight: return;
    case PE_PanelButtonCommand: return drawButton(*painter, option);
    case PE_PanelButtonTool:
        return has(option, State_AutoRaise) ? drawFlatButton(*painter, option) : drawButton(*painter, option);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            drawField(*painter, option);
        else if (widget && widget->parentWidget() &&
                 qobject_cast<QAbstractItemView*>(widget->parentWidget()->parent()))
            painter->fillRect(box, theme::colour(Colour::Canvas));
        return;
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameDockWidget:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        return paint::rounded(*painter, box, 0, Qt::transparent, theme::colour(Colour::Border));
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paint::rounded(*painter, box, 0, theme::colour(Colour::Card), theme::colour(Colour::Border));
    case PE_PanelScrollAreaCorner: return painter->fillRect(box, option->palette.base());
    case PE_PanelStatusBar:
        painter->fillRect(box, theme::colour(Colour::Window));
        return painter->fillRect(box.left(), box.top(), box.width(), 1, theme::colour(Colour::Border));
    case PE_FrameTabBarBase: return isDockTabBar(widget) ? void() : drawBottomLine(*painter, box);
    case PE_IndicatorDockWidgetResizeHandle: return painter->fillRect(box, theme::colour(Colour::Border));
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(box.center().x(), box.center().y() - 9, 1, 20,
                                 theme::colour(Colour::Border));
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            paint::icon(*painter, box, has(option, State_Open) ? "chevron-down" : "chevron-right",
                        Colour::Faint);
        return;
    case PE_IndicatorArrowDown: return paint::icon(*painter, box, "chevron-down", Colour::Muted, 14);
    case PE_IndicatorArrowUp: return paint::icon(*painter, box, "chevron-up", Colour::Muted, 14);
    case PE_IndicatorArrowLeft: return paint::icon(*painter, box, "chevron-left", Colour::Muted, 14);
    case PE_IndicatorArrowRight: return paint::icon(*painter, box, "chevron-right", Colour::Muted, 14);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return drawCheckBox(*painter, option);
    case PE_PanelItemViewRow: return drawRowBackground(*painter, option);
    case PE_PanelItemViewItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option))
            painter->fillRect(box, item->backgroundBrush);
        return drawRowBackground(*painter, option);
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const QRect box = option->rect;
    switch (element) {
    case CE_Splitter: return painter->fillRect(box, theme::colour(Colour::Border));
    case CE_MenuBarEmptyArea: return painter->fillRect(box, theme::colour(Colour::Window));
    case CE_ToolBar:
        painter->fillRect(box, theme::colour(Colour::Window));
        return drawBottomLine(*painter, box);
    case CE_MenuBarItem:
        painter->fillRect(box, theme::colour(Colour::Window));
        if (has(option, State_Selected))
            drawBox(*painter, box.adjusted(0, 3, 0, -1), theme::translucent(Colour::Text, 0.1));
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT: Fusion adds a line.
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(box, theme::colour(Colour::Panel));
        return drawBottomLine(*painter, box);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            paint::text(*painter, box, header->text, Colour::Faint, Font::Caption,
                        header->textAlignment & Qt::AlignHorizontal_Mask);
        return;
    case CE_TabBarTabShape:
        if (!isDockTabBar(widget) && has(option, State_Selected))
            drawBottomLine(*painter, box, Colour::Accent, 2);
        return;
    case CE_TabBarTabLabel:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
            tab && !isDockTabBar(widget)) {
            const bool selected = has(option, State_Selected);
            QRect label = box.adjusted(theme::padding, 0, -std::max(tab->rightButtonSize.width(), 0) - 4, 0);
            if (!tab->icon.isNull()) {
                tab->icon.paint(painter, label.left(), box.center().y() - 7, theme::iconSize,
                                theme::iconSize);
                label.setLeft(label.left() + theme::iconSize + 6);
            }
            paint::text(*painter, label, QString(tab->text).replace("&&", "&"),
                        selected || isHovered(option) ? Colour::Text : Colour::Muted,
                        selected ? Font::Strong : Font::Body);
        }
        return;
    case CE_PushButtonLabel:
        if (isPrimary(option)) {
            QStyleOptionButton primary = *qstyleoption_cast<const QStyleOptionButton*>(option);
            primary.palette.setColor(QPalette::ButtonText, theme::colour(Colour::Panel));
            return QProxyStyle::drawControl(element, &primary, painter, widget);
        }
        break;
    case CE_ToolButtonLabel:
        if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            tool && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            QStyleOptionToolButton padded = *tool;
            padded.rect.adjust(4, 0, 0, 0);
            return QProxyStyle::drawControl(element, &padded, painter, widget);
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        if (part(SC_ScrollBarSlider) != part(SC_ScrollBarGroove))
            paint::rounded(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                           theme::translucent(Colour::Faint, isHovered(option) ? 0.7 : 0.35));
        return;
    case CC_ComboBox:
        drawField(*painter, option);
        return paint::icon(*painter, part(SC_ComboBoxArrow).translated(-2, 0), "chevron-down", Colour::Muted,
                           14);
    case CC_SpinBox:
        drawField(*painter, option);
        if (!part(SC_SpinBoxUp).isEmpty()) {
            paint::icon(*painter, part(SC_SpinBoxUp).translated(0, 1), "chevron-up", Colour::Muted, 12);
            paint::icon(*painter, part(SC_SpinBoxDown).translated(0, -1), "chevron-down", Colour::Muted, 12);
        }
        return;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace sandtable::ui
