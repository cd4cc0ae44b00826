// What play by post accepts. The forms check these too, so that they can name the field at fault.

export const POST_LIMITS = { hours: 8_760, labels: 200, labelLength: 60 } as const;

export const DISCORD_ID: RegExp = /^\d{17,20}$/;
